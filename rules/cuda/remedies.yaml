nvidia-driver:
  about: ['\b(up(dat|grad)|chang|touch)\w* (\S+ ){0,3}drivers?\b|\bdrivers? (\S+ ){0,3}up(dat|grad)']
