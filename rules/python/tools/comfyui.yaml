format: 1
shapes:
  reported-exception:
    role: cause
    match: '^(?:[-*] )?[*"]*[Ee]xception[ _][Mm]essage[*"]*:\** +\S'
    example: '- **Exception Message:** mat1 and mat2 shapes cannot be multiplied'
  comfyui-node-failed:
    role: cause
    match: '^Error occurred when executing [^:]+:$'
    example: 'Error occurred when executing KSampler:'
  comfyui-exception:
    role: error
    match: '^!!! Exception during processing ?!!! +\S'
    example: '!!! Exception during processing !!! mat1 and mat2 shapes cannot be multiplied'
