# AMD GPUs by architecture. Case, spaces and hyphens in a name do not matter, and the longest name wins.
#   cards       names that may be shown to people
#   aliases     chips, code names and processors that stand for the architecture
#   integrated  part of a processor, so listed after a discrete card
#   poses_as    what tools print in its place under the usual HSA_OVERRIDE_GFX_VERSION
#   datacenter  only Instinct accelerators have it
# From ROCm's gpu-arch-specs, TheRock's target list, LLVM's AMDGPUUsage and pci.ids.
# What those do not confirm is marked. An unlisted gfx name is still read.
version: 1
architectures:
  gfx803:
    cards: [MI6, MI8, R9 Fury, R9 Nano, RX 460, RX 470, RX 480, RX 560, RX 570, RX 580, RX 590, WX 4100, WX 5100,
            WX 7100, RX 540, RX 550]  # the last two are unconfirmed
    aliases: [Ellesmere, Baffin, Polaris 10, Polaris 11, Polaris 20]
  gfx900:
    cards: [MI25, Vega 56, Vega 64, Vega Frontier Edition, WX 8100, WX 8200, WX 9100, V340]
    aliases: [Vega 10 XL, Vega 10 XT, Vega FE, Vega Frontier]  # plain "Vega 10" is also a Ryzen's graphics
  gfx902:
    poses_as: [gfx900]
    integrated: true
    aliases: [2200G, 2400G, 3400G]  # the last is unconfirmed
  gfx906:
    cards: [MI50, MI60, Radeon VII, Radeon Pro VII, Radeon Pro Vega II]
    aliases: [Vega 20]
  gfx908:
    datacenter: true
    cards: [MI100]
    aliases: [Arcturus]
  gfx90a:
    datacenter: true
    cards: [MI210, MI250, MI250X]
    aliases: [Aldebaran, MI200]
  gfx90c:
    poses_as: [gfx900]
    integrated: true
    aliases: [Renoir, Lucienne, Cezanne, 4600G, 4700G, Barcelo, 5600G, 5700G]  # the last three are unconfirmed
  gfx942:  # pci.ids calls gfx950 "Aqua Vanjaram" too, so that name says nothing
    datacenter: true
    cards: [MI300A, MI300X, MI308X, MI325X, MI300, MI308, MI325]
  gfx950:
    datacenter: true
    cards: [MI350X, MI355X, MI350, MI355, MI350P]  # the last is unconfirmed
  gfx1010:
    poses_as: [gfx1030]
    cards: [RX 5600, RX 5600 XT, RX 5700, RX 5700 XT, W5700, W5700X]
    aliases: [Navi 10]
  gfx1011:
    poses_as: [gfx1030]
    cards: [V520, V540, BC-160, Radeon Pro 5600M]
    aliases: [Navi 12]
  gfx1012:
    poses_as: [gfx1030]
    cards: [RX 5300 XT, RX 5500, RX 5500 XT, RX 5500M, W5500, Radeon Pro 5300, Radeon Pro 5500M]
    aliases: [Navi 14]
  gfx1030:
    cards: [RX 6800, RX 6800 XT, RX 6900 XT, RX 6950 XT, W6800, W6800X, W6900X, V620]
    aliases: [Navi 21, RX 6900, RX 6950]
  gfx1031:
    poses_as: [gfx1030]
    cards: [RX 6700, RX 6700 XT, RX 6750 XT, RX 6800M, RX 6850M XT]
    aliases: [Navi 22, RX 6750, RX 6850M]
  gfx1032:
    poses_as: [gfx1030]
    cards: [RX 6600, RX 6600 XT, RX 6650 XT, RX 6600M, RX 6700S, RX 6800S, W6600]
    aliases: [Navi 23, RX 6650]
  gfx1033:
    poses_as: [gfx1030]
    integrated: true
    aliases: [Van Gogh, Custom GPU 0405, Steam Deck]  # the last is unconfirmed
  gfx1034:
    poses_as: [gfx1030]
    cards: [RX 6300, RX 6400, RX 6500, RX 6500 XT, RX 6500M, W6300, W6400, W6500M]
    aliases: [Navi 24]
  gfx1035:
    poses_as: [gfx1030]
    integrated: true
    cards: [Radeon 680M, Radeon 660M]  # the last is unconfirmed
    aliases: [Rembrandt]
  gfx1036:
    poses_as: [gfx1030]
    integrated: true
    aliases: [Raphael, Granite Ridge]  # the last is unconfirmed
  gfx1100:
    cards: [RX 7900 XTX, RX 7900 XT, RX 7900 GRE, RX 7900M, W7800, W7900, W7900D]
    aliases: [Navi 31, RX 7900]
  gfx1101:
    poses_as: [gfx1100]
    cards: [RX 7700, RX 7700 XT, RX 7800 XT, W7700, V710]
    aliases: [Navi 32, RX 7800]
  gfx1102:
    poses_as: [gfx1100]
    cards: [RX 7400, RX 7600, RX 7600 XT, RX 7650 GRE, RX 7700S, RX 7600M, RX 7600M XT, RX 7600S, W7400, W7500, W7600]
    aliases: [Navi 33]
  gfx1103:
    poses_as: [gfx1100, gfx1102]
    integrated: true
    cards: [Radeon 780M, Radeon 760M, Radeon 740M]  # all but the 780M are unconfirmed
    aliases: [Phoenix1, Hawk Point, Z1 Extreme]  # unconfirmed
  gfx1150:
    poses_as: [gfx1100, gfx1102]
    integrated: true
    cards: [Radeon 880M, Radeon 890M]
    aliases: [Strix Point, AI 9 365, HX 370]  # the processors are unconfirmed
  gfx1151:
    poses_as: [gfx1100, gfx1102]
    integrated: true
    cards: [Radeon 8050S, Radeon 8060S]
    aliases: [Strix Halo, AI Max, Max 385, Max 390, Max 395, Max+ 395]  # the processors are unconfirmed
  gfx1152:
    poses_as: [gfx1100, gfx1102]
    integrated: true
    cards: [Radeon 840M, Radeon 860M]
    aliases: [Krackan, AI 7 350]  # the processor is unconfirmed
  gfx1153:
    integrated: true
    cards: [Radeon 820M]
  gfx1200:
    cards: [RX 9060, RX 9060 XT, RX 9050]
    aliases: [Navi 44]
  gfx1201:
    cards: [RX 9070, RX 9070 XT, RX 9070 GRE, R9700]
    aliases: [Navi 48]
  gfx1250:
    datacenter: true
    cards: [MI450, MI450X, MI455X]
