# What `triagebot demo --stay` plays for the dashboard, oldest first. The posts are model-written.
repository: acme/inference
roles: {helper: triage}  # beside maintainer, who has write access to both repositories
config: |
  mode: live
  routes:
    - labels: ["status: triage"]
  replies:
    no-plans: We do not plan this.
    try-nightly: "{author}, does it also happen with the latest nightly build?"
  issues:
    label_only: [hip-out-of-memory]
  ci:
    watch: [Nightly]

issues:
  - hours_ago: 620
    title: The container cannot see the GPU
    body: |
      Ubuntu 22.04, ROCm 6.4.2, MI210. I start the image with `docker run --device /dev/kfd`.

      ```
      $ rocminfo
      Unable to open /dev/kfd read-write: Permission denied
      ```
    then: [{hours_ago: 615, reacts: "+1", says: That was it. Thanks!, closes: true}]

  - hours_ago: 500
    title: The server crashes on ROCm
    body: It just dies when I load a model.
    then:
      - {hours_ago: 480, by: maintainer, says: "/triage ask log, versions"}
      - {hours_ago: 200, by: passer-by, says: "Any news on this?"}

  - hours_ago: 410
    title: The GPU hangs with a long prompt
    body: |
      Ubuntu 24.04, ROCm 6.4.2, RX 7900 XTX. `python serve.py --context 32768` stops after a minute.

      ```
      HW Exception by GPU node-1 (Agent handle: 0x5612f4c0a8d0) reason :GPU Hang
      ```
    then:
      - {hours_ago: 400, by: maintainer, says: Reproduced here. The attention kernel is the likely cause.}
      - {hours_ago: 380, by: maintainer, says: "It overran its scratch buffer beyond 16k tokens. Fixed in 2.3.1.", closes: true}

  - hours_ago: 300
    title: Loading a quantised checkpoint fails with a shard error
    body: |
      Ubuntu 22.04, ROCm 7.0.2, MI300X. The quantised checkpoint has eight shards, and the unquantised one loads.

      ```
      $ python serve.py --checkpoint model-int4
      inference.ShardError: scale table of shard does not match the packed weight layout
      ```
    then:
      - {hours_ago: 290, by: maintainer, says: "Since 2.3 the scales are packed by row. Convert it again with `convert.py --pack row`."}
      - {hours_ago: 280, says: That was it. Thanks!, closes: true}

  - hours_ago: 240
    title: The health check times out under load
    body: With 64 clients, `/health` takes more than five seconds, and Kubernetes restarts the pod.
    then:
      - {hours_ago: 230, by: maintainer, says: It has its own thread from 2.3.1 on., closes: true}
      - {hours_ago: 11, reopens: true}

  - hours_ago: 140
    title: Batch decoding resets the GPU
    body: |
      Fedora 42, ROCm 7.0.2, RX 9070 XT. With `python bench.py --batch 16` the screen goes black.

      ```
      HW Exception by GPU node-1 (Agent handle: 0x55a1b2c09e40) reason :GPU Hang
      ```
    then:
      - {hours_ago: 130, by: maintainer, says: /triage known gpu-hang}
      - {hours_ago: 120, reacts: "+1", says: With a newer kernel and firmware it has run for a day., closes: true}

  - hours_ago: 100
    title: Output differs between two runs with one seed
    body: Ubuntu 24.04, ROCm 7.0.2, MI300X. With `python serve.py --seed 1` the answers differ after some 200 tokens.
    then:
      - {hours_ago: 90, by: maintainer, says: "/triage ask Does it happen with one GPU too?"}
      - {hours_ago: 20, says: "No. With one GPU the two runs agree, and with two or more they differ."}

  - hours_ago: 70
    title: The first request fails after pip install
    body: |
      Ubuntu 24.04, ROCm 6.4.2, RX 6700 XT.

      ```
      $ python serve.py
      RuntimeError: HIP error: invalid device function
      ```
    then:
      - {hours_ago: 60, by: maintainer, says: /triage known no-code-object}
      - {hours_ago: 26, reacts: "-1", says: "/triage wrong\nThe same wheel runs on this card outside the server."}

  - hours_ago: 50
    title: Warm-up never finishes on a W7900
    body: |
      Ubuntu 24.04, ROCm 7.0.2, Radeon PRO W7900. Started as `python serve.py --warm-up`.

      ```
      HW Exception by GPU node-2 (Agent handle: 0x5601d7e3f110) reason :GPU Hang
      ```
    then: [{hours_ago: 44, by: maintainer, says: This is the third such report since the update.}]

  - hours_ago: 22
    title: Is the 70B model meant to fit on one card?
    body: |
      A colleague tried it last month, and wrote to me:

      > torch.OutOfMemoryError: HIP out of memory. Tried to allocate 896.00 MiB.

      Could the README say how much memory each model needs?

  - hours_ago: 9
    title: Shard error when loading a quantised checkpoint
    body: |
      RHEL 9.6, ROCm 7.0.2, MI250X. I converted the checkpoint today, and the unquantised one loads.

      ```
      $ python serve.py --checkpoint chat-int4
      inference.ShardError: scale table of shard does not match the packed weight layout
      ```

  - hours_ago: 6
    title: Speculative decoding stalls the whole machine
    body: |
      RHEL 9.6, ROCm 7.0.2, MI210. `python serve.py --draft small` runs for ten minutes, and then the log ends.

      ```
      HW Exception by GPU node-4 (Agent handle: 0x55c9e01a77b0) reason :GPU Hang
      ```
    then: [{hours_ago: 5, by: passer-by, says: "+1"}]

  - hours_ago: 4
    title: The Python bindings do not link
    body: |
      Ubuntu 24.04, ROCm 7.0.2, MI300X. I built the tokenizer as a static library, and then the bindings.

      ```
      $ cmake --build build
      ld: libtokenizer.a(bpe.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC
      ```

  - hours_ago: 3
    title: "Feature request: stream tokens over WebSocket"
    body: Our front end cannot use server-sent events. Would you take a patch that adds a WebSocket route?

  - hours_ago: 1
    title: Every request fails on an RX 6600
    body: |
      I installed the ROCm wheel of PyTorch in a fresh environment. The model loads, and the first request fails.

      Ubuntu 24.04, ROCm 6.4.2, Radeon RX 6600.

      ```
      $ python serve.py --model chat-small
      Loaded 24 layers in 3.1 s
      RuntimeError: HIP error: invalid device function
      ```

nightly:
  name: Nightly
  minutes: 47
  nights: 2
  job:
    name: gfx942
    conclusion: failure
    log: |
      [812/940] Building HIP object src/CMakeFiles/inference.dir/paged_cache.cpp.o
      src/paged_cache.cpp:204:18: error: no member named 'block_stride' in 'CacheLayout'
      ninja: build stopped: subcommand failed.
      ##[error]Process completed with exit code 1.
