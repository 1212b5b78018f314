format: 3
id: mixed-rocm-libraries
title: Libraries of two ROCm releases are loaded together
area: install
finding: libraries from different ROCm releases are being used together
signatures:
  - match: 'libamdhip64\.so\S* undefined (symbol:|reference to) ?\W?hsa_\w+'
  - match: 'libamd_smi\.so\S* undefined symbol: amdsmi_\w+'
  - match: 'HSA_AMD_AGENT_INFO_\w+ cannot be queried'
steps:
  - kind: paths
    text: >-
      `ldconfig -p | grep -E 'hsa-runtime|amd_smi'` shows the copies that are installed. Put the `lib` folder of the
      release that you use first on `LD_LIBRARY_PATH`.
    link: https://rocm.docs.amd.com/projects/install-on-linux/en/latest/install/post-install.html
sources:
  - https://github.com/ROCm/legacy-rocm-build/issues/5924
  - https://github.com/ROCm/amdsmi/issues/186
  - https://github.com/ROCm/TheRock/pull/484
examples:
  match:
    - "/opt/rocm/lib/libamdhip64.so.6: undefined reference to `hsa_amd_vmem_map@ROCR_1'"
    - "AttributeError: /opt/rocm-7.0.1/lib/libamd_smi.so: undefined symbol: amdsmi_get_gpu_partition_metrics_info"
  no_match:
    - "main.o: undefined reference to `hsa_init'"
