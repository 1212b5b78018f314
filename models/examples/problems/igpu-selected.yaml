# Model-written.
format: 1
needs: [[igpu], [dgpu], [crash, fails, slow, unseen, wrong-one]]
absent: [igpu-ruled-out]
reports: |
  ROCm picks the integrated GPU instead of my 7900 XTX
  On a Ryzen 7950X, PyTorch uses the iGPU as device 0 and crashes. The discrete card is untouched.

  Segfault unless I disable the iGPU
  With the Ryzen's built-in graphics enabled any HIP program dies. After switching it off in the BIOS the 7800 XT works.

  llama.cpp splits the model onto the onboard graphics
  It finds two devices, my RX 6800 and the Raphael one, and aborts while loading.

  Wrong GPU is used on my laptop
  Stable Diffusion runs on the 680M rather than the dedicated RX 6700S and is very slow, or crashes.

  Works only with HIP_VISIBLE_DEVICES=0
  Otherwise the application also initialises gfx1036 and segfaults. 7700X plus a Radeon 7900 XT.

  ollama chooses the APU over the discrete card
  It loads layers on the 780M and fails, while the 7600 XT has free VRAM.

  Crash on a Ryzen 9000 desktop with a 9070 XT
  torch lists two GPUs and the first is "AMD Radeon Graphics", the integrated one. Moving a tensor there kills python.

  ComfyUI starts on the wrong device
  The log shows the integrated Radeon with 512 MB, not my real card, and the first generation dies.

  Blender HIP crashes when both GPUs are present
  I have built in graphics in the CPU and an RX 6900 XT. Hiding the integrated one avoids it.

  TensorFlow grabs the CPU's graphics too
  It creates a device for the 5700G's Vega next to my dGPU and then aborts.

  Trainer tries to use iGPU and dGPU together
  It thinks I have two GPUs and goes data parallel across the Radeon 7900 GRE and the processor's graphics, then segfaults.

  How do I stop ROCm from using the integrated graphics?
  Programs default to it and fail. I want them on the dedicated Radeon.

  Core dump after moving to AM5
  The same RX 6800 worked on my old board. The new CPU has an iGPU, which shows up as a second device, and now every model crashes.

  Windows HIP SDK selects the iGPU
  hipInfo has the integrated chip as device 0, so the app runs there and errors out. My 7900 XTX is device 1.

  Discrete Radeon idle while the APU does the work
  Inference is slow and I can see that the load lands on the integrated GPU.

  Onboard graphics breaks PyTorch
  Turning the onboard GPU off in UEFI makes the crashes go away, but I need it for my display. The main card is a W7800.

  [Issue]: segfault on Ryzen 7900X + RX 7900 XTX
  ### Problem Description
  Any PyTorch example crashes. I noticed that rocminfo has two GPU agents, the card and the graphics inside the processor. If I export HIP_VISIBLE_DEVICES so that only the card is left, it runs.

  program use wrong gpu
  i have ryzen 8700g and rx 7700 xt. rocm always take integrated graphic and crash, i want the big card

  Model lands on the 2 CU graphics in my CPU
  LM Studio's ROCm runtime offloads to it instead of the 7900 XT, then fails.

  Crashes stop when integrated graphics is turned off
  With it on, HIP enumerates both and the application dies at start. The discrete card is a 6950 XT.

  Laptop: HIP defaults to the APU
  The dedicated Radeon is device 1 and never gets used, so it's slow.

  Work is divided between the 9070 and the iGPU
  That ends in an abort. I never asked for the iGPU.

  After a CPU upgrade ROCm broke
  The new Ryzen has built-in Radeon graphics, and apps now pick that rather than my RX 6800 and segfault.
look_alikes: |
  Support for the 780M iGPU
  I have no discrete card and would like to run ROCm on the APU. It fails today.

  iGPU only gets 512 MB
  I run on the integrated graphics on purpose. How can I raise dedicated memory in the BIOS?

  Crash on the 7900 XTX, iGPU already disabled
  The integrated graphics is off in the BIOS and only one device is listed. My own kernel segfaults.

  Laptop uses Intel graphics instead of the RTX
  The discrete NVIDIA GPU is not used.

  Strix Halo APU is slow in matmul
  The iGPU reaches a third of its peak with ROCm. There is no other GPU in the machine.

  I want to use the iGPU as well
  The discrete Radeon works fine. Is it possible to add the integrated one for more memory?

  rocm-smi shows no temperature for the iGPU
  The discrete card's sensors work.

  Stable Diffusion on a 5700G
  The APU is my only GPU and it crashes with ROCm.

  Discrete card isn't detected, only the iGPU
  lspci doesn't show the Radeon at all after I moved it to a riser.

  Display on the iGPU, compute on the dGPU
  This works well with ROCm. Could the docs describe the setup?

  Test fails on gfx110X-dgpu and gfx1103 runners
  The same assertion on both in nightly CI.
