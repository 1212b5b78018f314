# Model-written.
format: 1
needs: [[signing-key], [amd-repository]]
absent: [pasted-error]
reports: |
  ROCm apt key has expired
  apt update rejects the Radeon repository as its signature is invalid.

  Repository is not signed
  After adding the ROCm source, apt says that the public key isn't available.

  GPG error with the AMD repo
  I can't install ROCm since the signing key can't be verified.

  Our Docker builds fail on the ROCm repo key
  apt-get update stopped trusting it overnight.

  Missing pubkey for the amdgpu repository
  Updates are disabled for it because the signature check fails.

  Can't update from the AMD repository
  apt says that it can't verify the signature because a public key is missing, and disables the ROCm repo. I copied the commands from an older guide.

  Expired GPG key for ROCm packages
  The ROCm repository is refused since today.

  amdgpu-install fails on an unsigned repository
  apt does not trust the signing key.

  NO_PUBKEY for the Radeon repo
  Importing the gpg key with apt-key didn't help.
look_alikes: |
  GPG error for the Chrome repository
  apt update complains about Google's key while I install ROCm.

  Function signature changed in HIP
  After the update my call no longer matches.
