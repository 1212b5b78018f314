# What an issue is for. The first entry whose patterns all match decides; with none it is "other".
# Patterns are RE2 and ignore case. They are tried on the title, the headings, the prose or the failure's line.
# Only build, install, hang and runtime are failure reports, on which the bot may ask for more.
- intent: documentation
  title: '^\W*(docs?|documentation)\b|\b(documentation|docs|readme|typo|broken links?|dead links?|release notes|changelog)\b'
- intent: documentation
  headings: '^description of errors|^attach any links, screenshots'
- intent: feature
  title: '^\W*(feat(ure)?|rfe|rfc|request|proposal|enhancement|suggestion|idea)\b|\b(feature request|please (add|support|provide))\b'
- intent: feature
  headings: '^suggestion description|^describe (the feature|the solution|scenario)|feature request|^motivation'
- intent: tracking
  title: '^\W*(tracking|tracker|epic|umbrella|task|todo|meta|ci|infra|bump)\b|\b(tracking issue|tracker|roadmap|re-?enable|flaky|nightly|runners?|workflows?|ci)\b'
- intent: tracking
  prose: '/actions/runs/\d|/_build/results|^\W*this (issue )?(tracks|is (to|for) track)|\btracking issue\b'
- intent: feature
  title: '^\W*(add|support|enable|implement|allow|provide|make|move|remove|update|upgrade|migrate|improve|consider|use|switch)\s'
- intent: other
  title: '^\W*(question|discussion)\b|^\W*(\w+\W+)?(how|is there|does|will|when|what|where|which|any plans?|can (i|we|you))\s'
- intent: hang
  title: &hang '\b((system|computer|pc|desktop|machine|display|screen|gpu|driver|amdgpu|kernel) (\w+ )?(hang(s|ing)?|freez(es?|ing)|froze|crash(es|ing)?|resets?|reboots?|lock(s|ed)? ?up)|black screen|kernel (panic|oops)|hard lock|(freezes?|crash(es)?|hangs?) (the |my )?(whole |entire )?(system|computer|pc|desktop|machine))\b'
- intent: build
  title: &failed '\b(errors?|fail(s|ed|ing|ure)?|crash(es|ed|ing)?|seg(mentation )?fault(s|ing)?|abort(s|ed)?|broken|breaks?|(unable|not able) to|can ?not|can.?t|could ?n.?o?t|(does|do|is|will|wo) ?n.?o?t (work|build|compile|run|start|install|detect|load|find)\w*|not (working|found|detected|recogni[sz]ed)|exception|hang(s|ing)?|stuck|core dump(ed)?)\b'
  prose: '\A.*\b(build(s|ing)?|compil(e|es|ing|ation)|cmake|link(er|ing)|configure)\b'
- intent: install
  title: *failed
  prose: '\A.*\b((un)?install\w*|upgrad\w+|apt(-get)?|dnf|yum|zypper|dkms|repo(sitory)?)\b'
- intent: runtime
  title: *failed
- intent: build
  failure: 'cmake error|\.(c|cc|cpp|cxx|h|hpp|hip|cu)[:(]\d+.*error|\bld(\.lld)?: |undefined reference'
- intent: install
  failure: '^E: |dpkg|dkms|no matching distribution'
- intent: runtime
  failure: '.'
