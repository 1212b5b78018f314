format: 3
id: ci-network-failure
title: Download, checkout or upload failed on the network
area: ci
finding: a transfer broke off on the network
signatures:
  # git and curl
  - match: 'RPC failed; (curl (6|7|16|18|28|35|52|55|56|92)\b|HTTP 5\d\d|result=(18|35|52|56))|fatal: early EOF|unexpected disconnect while reading sideband'
  - match: 'curl: \((6|7|16|18|28|35|52|55|56|92)\) '
    # A service of the job's own that does not answer, a name without a domain, a bad certificate and a try that will
    # be repeated are not the network's doing, or not yet a failure.
    unless: &lasting |
      localhost|127\.0\.0\.1|0\.0\.0\.0|\[?::1\b|unix:|docker\.sock|\b(gloo|nccl|rccl|c10d|TCPStore)|assert
      |resolve host: ['"]?[\w-]*['"]?$|host(?: ?name |=)['"][\w-]+['"]|(lookup|EAI_AGAIN) [\w-]+(:| on |$)|\.invalid\b
      |\([\w-]+:\d+\)|certificate|wrong.version.number|Retry\(total=[1-9]|will retry|retrying in|toomanyrequests
      |\b40[0134] (client|not found|forbidden|unauthorized|bad request)
      |(returned error:|tunnel failed, response) 4(0[0-7]|1\d)
  - match: |
      unable to access .*(Failed to connect|Failed connect|timed out|Empty reply|Connection (was )?reset
      |Recv failure|SSL_(read|connect|ERROR_SYSCALL)|GnuTLS recv|TLS connect error|unexpected eof|Send failure
      |Operation too slow|HTTP/2 stream|transfer closed|Couldn.t connect|Network is unreachable)
      |gnutls_handshake\(\) failed|Could not handshake: Error in the pull function
    unless: *lasting
  - match: 'ssh: connect to host \S+ port \d+: Connection timed out|kex_exchange_identification: (read: )?Connection (reset|closed)'
    unless: *lasting
  # Name look-ups
  - match: |
      Could( ?no|n.)t resolve host|Temporary failure (in name resolution|resolving)|getaddrinfo EAI_AGAIN
      |remote name could not be resolved|unable to resolve host address
      |lookup \S+( on \S+)?: (server misbehaving|read udp|no such host)
    unless: *lasting
  # Servers in trouble
  - match: '(error|HTTP/1\.1|HTTP/2|status|status code|response|response code|indicate success):?( 502| 503| 504| 520| 522| 524)\b|(error|failed).*HTTP 50[234]\b'
    unless: *lasting
  - match: '\b50[234][:)]? +\(?(Bad Gateway|(Service|Server) (Temporarily )?Unavailable|Gateway Time-?out|Server Error)'
    unless: *lasting
  - match: '(returned error|Unexpected HTTP (response|status)|indicate success|HTTP error|Failed to (fetch|download) .*):? 500\b|remote: Internal Server Error'
    unless: *lasting
  - match: |
      CondaHTTPError: HTTP (000|5\d\d)|Downloaded bytes did not match Content-Length
      |\bA 50[0234] status code has been received|Mirror sync in progress|too many 50[0234] error responses
      |(fetching|ERROR:) https?://\S+ (temporary error \(try again|network error|DNS lookup error)
  # Windows, whose messages every program passes on: WinHTTP's, by number too, and Winsock's
  - match: |
      (WinHttp|Http(Send|Open)Request|Internet(Open|Read)).*\b(120(02|07|29|30|31)|12152|0x0*2(EE[27]|EF[DEF]|F78))\b
      |\b0x80072(EE[27]|EF[DEF]|F78)\b|ERROR_(WINHTTP|INTERNET)_(TIMEOUT|NAME_NOT|CANNOT_CONNECT|CONNECTION_)
      |server name or address could not be resolved|server returned an invalid or unrecognized response
      |connection with the server (was (terminated|reset)|could not be established)
    unless: *lasting
  - match: |
      No such host is known|requested name is valid, but no data|temporary error during hostname resolution
      |connected party did not properly respond|forcibly closed by the remote host|attempted to an unreachable
      |established connection was aborted|network name is no longer available|response ended prematurely
    # A program under test may say the same of a server of its own.
    needs: '\b(download|upload|fetch|restor(e|ing)|install|clon(e|ing)|artifact|cache)|Invoke-(Web|Rest)'
    unless: *lasting
  # A task or an action, which fails with its library's bare words. A script has an exit code, and may print anything.
  - match: |
      Service ?Unavailable|Bad ?Gateway|Gateway ?Time-?out|(services?|servers?) (is|are) (currently|temporarily) unavailable
      |\bTF(10216|400898|246017):|error occurred while sending the request|(request|operation)( has)? timed out|HttpClient\.Timeout
      |\b(ECONNRESET|ETIMEDOUT|EAI_AGAIN|ENOTFOUND \S+\.\w)|socket hang up|Name or service not known
      |nodename nor servname|No such host is known|Connection (timed out|reset by peer)
      |SSL connection could not be established|(unavailable|refused|unreachable).{0,5} \(\S+:443\)
      |^(Internal ?Server ?Error|Request ?Time-?out|Resource temporarily unavailable)\W*(\(\d+\))?$
    needs: '##\[(error|section|group)\]'
    absent: '((exited|completed|failed) with (exit )?(code|status)|exit code:) .?[1-9]'
    unless: *lasting
  # Go programs, Docker among them
  - match: |
      Client\.Timeout exceeded|TLS handshake timeout|request canceled while waiting for connection
      |https://.*(i/o timeout|connection reset by peer|connection timed out|": (unexpected )?EOF
      |stream error: .{0,40}INTERNAL_ERROR)
    unless: *lasting
  # Node.js
  - match: |
      (npm (ERR!|error) (code|errno|network)|error|request|reason:|artifact).*\b(ECONNRESET|ETIMEDOUT
      |ESOCKETTIMEDOUT|EAI_AGAIN|ERR_SOCKET_TIMEOUT|socket hang up)\b
    unless: *lasting
  - match: '(artifact|cache|download|upload).*Request timeout: /|Artifact download failed after \d+ retries'
  - match: '^(\S+Z )?(##\[error\]|Error: )?(socket hang up|(read|connect|write) (ECONNRESET|ETIMEDOUT)|Request timeout: /|Client network socket disconnected)'
    unless: *lasting
  # Java
  - match: 'java\.net\.(SocketException: Connection reset|(SocketTimeout|Connect)Exception: .*timed out|UnknownHostException: \S+\.)'
    needs: '\.wrapper\.|Could not (GET|HEAD|transfer|download)'
    unless: *lasting
  # Python
  - match: |
      ConnectionPool\(host=.*(timed out|Connection reset|Network is unreachable)
      |Connection broken: .{0,40}(IncompleteRead|ConnectionReset)
      |urlopen error .{0,30}(timed out|Connection reset)
      |Connection aborted\..{1,4}(RemoteDisconnected|ConnectionResetError)
      |Could not install packages due to .*(Connection reset|timed out)|ContentTooShortError
      |(Connect|Read) timeout on endpoint URL|Could not connect to the endpoint URL
    unless: *lasting
  # Package managers and build tools
  - match: |
      (download|fetch|transfer|retriev|upload|clon(e|ing)|error sending request
      |Could not (GET|HEAD|connect to \S+:(80|443))|status_string:).*(timed out|Timeout was reached
      |Connection (was )?reset|Connection failed|Failure when receiving data|Transferred a partial file
      |Premature end of Content-Length|Couldn.t connect to server|forcibly closed|: unexpected EOF
      |Net::(Open|Read)Timeout|Errno::E(CONNRESET|TIMEDOUT)|Network is unreachable|No route to host
      |failed to respond|Remote host (closed|terminated)|Empty reply from server
      |connection closed before message completed)
    unless: *lasting
  - match: |
      (Failed to connect to|Connecting to) \S+\.\S+.{0,80}Connection timed out
      |\[(18|28|56)\] (Timeout was reached|Failure when receiving|Transferred a partial)
    unless: *lasting
  - match: '^\s*(Caused by|╰─▶):? +(operation timed out|connection (reset|closed before)|dns error)'
    needs: 'error sending request|Failed to (fetch|download)'
  - match: |
      (Invoke-(WebRequest|RestMethod) ?:|Exception calling "Download\w+").*(operation has timed out
      |Unable to connect to the remote server|underlying connection was closed: (An unexpected|The connection)
      |\(50[0234]\))
    unless: *lasting
  - match: |
      (https?://|download).*(HttpClient\.Timeout of|has timed out after \d+ ?ms
      |timed out because no data was received)|Read error at byte \d+.*(reset by peer|timed out)
    unless: *lasting
  - match: 'Unable to read data from the transport connection|(https?://|:443\b).*(Connection|Operation) timed out'
    unless: *lasting
  - match: 'error NU1301: Failed to retrieve information|error ?: Failed to retrieve information about .*from remote source'
    absent: '\b40[0134] \((Unauthorized|Forbidden|Not Found|Bad Request)'
outranks: [name-not-resolved]
steps:
  - kind: rerun
    group: where
    mentions: 'Mirror sync in progress'
    finding: the package server's index and its files do not agree
    text: >-
      That is usual while a repository is being updated. Run `apt-get clean` and `apt-get update` again in an hour. If
      it lasts, the repository's owner has to repair it.
    example: Mirror sync in progress
  - kind: rerun
    group: where
    mentions: '##\[(error|group|section)\]|/actions/runs/|Process completed with exit code|\b(CI|runner|workflow)\b'
    text: >-
      Run the job again, after the outage if the host's status page shows one. If this keeps happening, let the step
      retry, or cache or mirror what it fetches.
    example: In our CI
  - kind: rerun
    group: where
    text: >-
      Try again. If it fails at the same place each time, check your proxy, VPN and DNS, and whether the address opens
      from another network.
labels: [ci]
retry: true
sources:
  - https://github.com/actions/checkout/issues/1871
  - https://github.com/kubeflow/kubeflow/issues/1178
  - https://github.com/tektoncd/pipeline/issues/6626
examples:
  match:
    - 'error: RPC failed; curl 92 HTTP/2 stream 0 was not closed cleanly: CANCEL (err 8)'
    - "fatal: unable to access 'https://example.org/a/b/': Could not resolve host: example.org"
    - "fatal: unable to access 'https://example.org/a/b/': The requested URL returned error: 503"
    - 'curl: (28) Failed to connect to example.org port 443 after 130000 ms: Connection timed out'
    - 'Error response from daemon: Get "https://example.org/v2/": net/http: TLS handshake timeout'
    - 'npm error code ECONNRESET'
    - 'CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://example.org/noarch/repodata.json>'
    - "urllib3.exceptions.ReadTimeoutError: HTTPSConnectionPool(host='example.org', port=443): Read timed out."
    - 'E: Failed to fetch http://example.org/Packages.xz  File has unexpected size (10 != 12). Mirror sync in progress?'
    - "app.csproj : error NU1301: Failed to retrieve information about 'Lib' from remote source 'https://example.org/'."
  no_match:
    - 'The process survives, but serves HTTP 503.'
    - 'curl: (22) The requested URL returned error: 404'
    - 'curl: (7) Failed to connect to localhost port 8080: Connection refused'
    - 'curl: (6) Could not resolve host: install'
    - 'error: RPC failed; HTTP 403 curl 22 The requested URL returned error: 403'
    - '##[error]Git fetch failed with exit code: 128'
    - "WARNING: Retrying (Retry(total=4, connect=None)) after connection broken by 'ReadTimeoutError(\"HTTPSConnectionPool(host='example.org', port=443): Read timed out.\")'"
    - |
      Response status code does not indicate success: 401 (Unauthorized).
      app.csproj : error NU1301: Failed to retrieve information about 'Lib' from remote source 'https://example.org/'.
