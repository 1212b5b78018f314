# What an issue is for. The first rule decides whose patterns all match, and none under its `unless`; with none it is
# "other". Patterns are RE2 and ignore case. Each is tried on a part of the opening post: its title, its headings,
# its prose, the opening line of that prose, its pasted output, or the line of its failure.
# A part may have a list of patterns.

# Not failure reports, whatever errors they mention.
- intent: documentation
  title: '^\W*(docs?|documentation)\b|\b(documentation|docs|readme|typos?|release notes|changelog)\b|\b(broken|dead|wrong) (hyper)?links?\b|\b(links?|urls?) ((to|for|in|on) (\S+ ){1,4})?(is |are )?(broken|dead|not working|(does|do) ?n.?t work)|\b(instructions|guide|tutorial) (is|are) (wrong|incorrect|outdated|unclear)'
  unless: {title: '\b(follow\w*|per|according to|as in|from) (the )?(\w+ )?(documentation|docs|readme)|//docs\.'}
- intent: documentation
  headings: '^description of errors|^attach any links, screenshots|^describe the documentation'
- intent: feature
  title: '^\W*(feat(ure)?|rfe|rfc|request|proposal|enhancement|suggestion|idea)\b|\b(feature request|please (add|support|provide|implement|make|consider))\b'
- intent: feature
  headings: '^suggestion description|the feature and motivation|^describe (the feature|the solution|scenario)|feature request|^motivation'
  unless: {title: '^\W*bug\b'}
- intent: feature
  prose: '\btype\W{0,3}(<b>)?feature\b|^\W*feature request\b|\bgood first issue'
- intent: tracking
  title: '^\W*(tracking|tracker|epic|umbrella|task|todo|meta|ci|infra|bump)\b|\b(tracking issue|tracker|roadmap|re-?enable|flaky|runners?|ci)\b'
- intent: tracking  # users install nightly wheels and run ComfyUI workflows, too
  title: '\b(nightly|workflows?)\b'
  unless: {headings: '^(problem description|describe the)', prose: '(?-i:\bI\b)|\bmy\b|comfy'}
- intent: tracking
  prose: '/actions/runs/\d|/_build/results|\bthis (issue )?(tracks|is (to|for) track)|\b(tracking|placeholder) issue\b'
- intent: tracking  # a known issue from the release notes
  prose: '\b(fixed|addressed|resolved|available|removed) in (a|an|the) (future|upcoming|next) ([\w.]+ ){0,4}release|\bissue is (currently )?(under investigation|being investigated)|\bported from the release notes'
  unless: {prose: '(?-i:\bI\b)'}
- intent: feature
  title: '^\W*(add|support|enable|implement|allow|provide|make|move|remove|update|upgrade|migrate|improve|consider|use|switch|upload|better)\s'
  unless: {title: '^\W*(make|update|upgrade)\s(\S+ ){0,5}(fail(s|ed)|breaks|broke|errors?|crashes)\b'}
- intent: other
  title: '^\W*(question|discussion)\b|^\W*(\w+\W+)?(how|is there|does|will|when|what|why (not|include|use)|where|which|any plans?|can (i|we|you))\s'
  unless: {title: '\b(does|will) not\b|^\W*\w*(error|crash|fault|fail|hang|freeze)\w*\W+when\b'}

# Failure reports, by what a maintainer would need to know.
- intent: hang
  title: &hang '\b((system|computer|pc|desktop|machine|display|screen|gpu|driver|amdgpu|linux|ubuntu) (\S+ )?(hang(s|ing)?|freez(es?|ing)|froze|crash(es|ing)?|resets?|reboots?|lock(s|ed)? ?up)|black screen|kernel (panic|oops)|(hard|soft) lock(up)?|(freezes?|crash(es|ing)?|hangs?) (the |my )?(whole |entire )?(system|computer|pc|desktop|machine)|(not|n.t|unable to|fails to) (boot|suspend|resume))\b'
- intent: hang
  output: 'gpu hang|\bring \S+ timeout'
- intent: install
  failure: '^\W*E: |dpkg|dkms|no matching distribution'
- intent: build
  failure: 'cmake error|\.(c|cc|cpp|cxx|h|hpp|hip|cu|inc)[:(]\d+\S* (fatal )?error|\b(ld(\.lld)?|lld-link|collect2): |undefined reference|\bLNK\d{4}|ninja: |\bg?make(\[\d+\])?: \*|\bconfigure: error'
- intent: detection
  title:
    - '(\b(not|cannot|unable to|fail(s|ed)? to|no longer)|n.t) (be |being )?(detect|recogni[sz]|enumerat|initia|see|find|found|list|visible|show)\w*|\bno (\w+ ){0,2}(gpus?|devices?|agents?|platforms?)\b|is_available'
    - '\b([id]?gpus?|cards?|devices?|agents?|platforms?|radeon|vega|rocminfo|clinfo|is_available)\b|\b(rx|mi|gfx) ?\d|\d ?xtx?\b'
  unless: {title: '\.(so|h|dll)\b|\b(librar(y|ies)|packages?|files?|modules?|commands?|headers?|libs|symbols?|binary|cmake|build)\b'}
- intent: build
  title: '^\W*build\]|\b(build|compil\w+|link(er|ing)|cmake) (issues?|problems?)\b|\b(issues?|problems?|trouble) (with |when |while )?(build|compil)ing\b'
- intent: install
  title: '\binstall\w* (issues?|problems?)\b|\b(issues?|problems?|trouble) (with |when |while )?install|\bunsuccessful install'
- intent: build
  title:
    - '\b(build(s|ing)?|compil(e|es|ing|ation)|cmake|link(er|ing)?|configure|make)\b'
    - &failed '\b(\w*errors?|fail(s|ed|ing|ures?)?|crash(es|ed|ing)?|seg(mentation)? ?fault(s|ing)?|abort(s|ed)?|broken?|breaks|(unable|not able) to|can ?not|can.?t|could ?n.?o?t|(does|do|is|will|wo) ?n.?o?t (work|build|compile|run|start|install|load)\w*|not (working|found)|(stop(s|ped)|no longer) work\w*|exception|core dump(ed)?|hang(s|ing)?|stuck|freez(es?|ing)|deadlocks?)\b'
- intent: install
  title:
    - '\b((un)?install\w*|upgrad\w+|apt(-get)?|dnf|yum|zypper|dkms|repo(sitory)?|download\w*|wget|packages?)\b'
    - *failed
  unless: {title: '\b(after|since|upon) (\S+ ){0,3}(install|upgrad)|\b(clinfo|rocminfo|segfaults?|crash(es)?)\b'}
- intent: hang
  title: *failed
  opening: *hang
  unless: {failure: '.'}
- intent: install
  title: '\b(packages?|manifest)\b'
  failure: '.'
- intent: behaviour  # nothing prints an error
  title: '\b(hang(s|ing)?|stuck|freez(es?|ing)|deadlocks?|no response|unresponsive)\b'
- intent: runtime
  title: *failed
- intent: runtime
  failure: '.'
- intent: behaviour
  title: '\b(incorrect|wrong|garbage|corrupt\w*|nan|inconsistent) (\w+ )?(results?|outputs?|values?|images?)|\b(memory leak|(very|extremely|too|much) slow(er)?|(poor|bad|low) performance|perf\w* (drop|regression|degradation))\b'
# A title such as "Help" says nothing, so the first line speaks for it.
- intent: build
  title: &vague '^\W*(\w+\W*){0,4}$'
  opening: '\b(build|compil\w+) (\w+ )?(fail|error|breaks)|(\b(fails?|failed|unable) to|\bcannot|n.t|\bnot) (build|compile)\b'
- intent: runtime
  title: *vague
  opening: '\b(crash(es|ed)|segfaults|fails|(get|got|getting) an error|not working|(does ?n.?o?t|stopped) work\w*)\b'
  unless: {title: '\bsupport|\?'}
