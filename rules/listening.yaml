# How people say things in English, whatever the project. A pack's remedies.yaml has the words of its vendor.
# Patterns are RE2, and ignore case.

# Ways of speaking that tell kinds of post apart. They decide nothing: the model weighs them beside the words.
# Retrain it after a change (models/README.md).
cues:
  cause: 'root.?cause|\b(is|was|are) (caused by|because|due to)|\b(happens|occurs|fails) because|the (cause|reason|culprit|problem|issue|bug) (is|was) (that|in|the|a)\b'
  traced: '\b(traced|tracked|narrowed)( \w+){0,2} (down|to)\b|bisect|\bI (debugged|found (that|out|the))|after (some )?(digging|debugging|investigat)'
  patch: '\b(patch|diff|pull request|PR)\b|\b(proposed|suggested|possible|potential|simple|the) (fix|solution)'
  cured: '\b(fix|solve|resolve|mend)(s|es|d|ed)? (it|this|that|the \w+)\b|\b(fixed|solved|resolved|worked around) by\b'
  way-round: 'work.?around'
  prescribes: '\bshould(n.t| not)? (be|use|have|add|also|either)\b|\bneeds to be\b|\bplease (fix|add|update|remove|change|consider)|\binstead of\b'
  stuck: '\b(help|any (ideas?|advice|suggestions?|hints?)|what (am I|can I|should I)|how (can|do|to)|not sure|no idea|(do ?n.t|do not) know)\b'
  tried: '\b(tried|trying|attempt\w*|no (luck|avail))\b'
  suffers: '\bI( am|.m)? (get|got|getting|see|seeing|encounter\w*|experienc\w*|can.?t|cannot|unable|ran into)\b'
  fails: '\b(crash\w*|fail\w*|errors?|hangs?|freez\w+|segfault\w*|stuck|not work\w*)\b'
  wishes: 'would be (\w+ )?(nice|great|good|useful|helpful)|\b(I|we)(.d| would) (like|love)|feature request|please (add|support|provide)'
  orders: '^(\[[^\]]*\]:? ?)*(please )?(add|support|enable|implement|allow|provide|remove|improve|consider|document|publish)\s|^\W*(feat(ure)?|rf[ce]|proposal)\b'
  documentation: &documentation '\b(docs?|documentation|readme|typos?|release notes|changelog|instructions|(broken|dead|wrong) links?|links? (to|on|not|is)|page)\b'
  enquires: '^(\[[^\]]*\]:? ?)*(how|is|are|does|will|when|what|where|which|can)\s.*\?'
  team: '\b(we|our) (should|need|will|are|have|want|ci|tests?|builds?)\b|\b(re-?enable|runners?|flaky|tracking|follow.?up)\b'
  announces: '\b(future|upcoming|next) (\S+ ){0,3}release|under investigation|\byou (might|may) (see|encounter|experience|observe|not|receive)'

# No phrase below has a "not" of its own where the engine can read that: bot/analysis/denials.py.

# Its author says that it is over: by a tag on the title, or in a sentence after which nothing goes on.
solved_tag: '^\W*(solved|resolved|fixed)[\]):]|[\[(](solved|resolved|fixed)[\])]|^(?-i:(RE)?SOLVED)\b|\W (solved|resolved)\W*$'
solved: |
  ^\W*((edit|update|nvm|never ?mind)\W+)+(I )?(solved|resolved|fixed|found it|figured it out|my (bad|mistake|fault))( it| this| now)?(\W*$|[,;:]| by )
  |^\W*((solved|resolved)[\]:]|(edit\W+)?never ?mind\W*$)
  |(^\W*|\b(the|this|my) )(problem|issue) (is|was|has been) (now )?(solved|resolved)(\W*$|\W+thank)
  |\b(it|everything|all) (now works|works( \w+)? now|is working now)\b|\bnow (it|everything) works\b
  |\b(cured|fixed|solved|resolved) (it|this|the (problem|issue|error))\b|\bdid the trick\b|\bthe (fix|cure|solution) was\b
# It is written for later readers, and asks nothing.
shares: |
  ^\W*(psa|tip|how.?to|guide|solution)[\]):]|\bno (action|answer|reply) (is )?(needed|required)
  |\b(post|leav|shar|document|record)ing (this|it|here|only|just)\b.{0,20}\b(so|for)\b.{0,30}\b(search|google|whoever)
  |\b(in case|for|hop\w+ (\w+ ){1,2}(helps?|saves?)|might help) ((any|some)(one|body)( else| who| an?\b|\W*$)|others\W*$|the next person|future (readers|searchers)|posterity)
pleads: '\?|\b(please|still|stuck|need|appreciate\w*|ideas?|unable|no (luck|avail))\b'
goes_on: '\?|\b(but|however|although|though|still|again|only|until|errors?|fail\w*|crash\w*|help|not|when|says?|others?|someone|last|before)\b|n.t\b'
supposes: '\b(if|whether|should|would|thought|hop\w+|suppos\w+|expect\w*)\b'

# A title that asks, with or without its question mark.
enquiry: '^(\[[^\]]*\]:? ?)*(how|is|are|does|will|what|where|which|can)\s'

# A title that blames a recipe blames the project's, whose contents its reporter did not choose, unless the post owns it.
recipe: '\bdockerfile'
reporters_recipe: '\b(my|our|own|custom|\w*written|a|this|following) (\S+ ){0,2}dockerfile|dockerfile\W+(\w+ )?(I|we|my|our|mine)\b'

# Its author has an answer, or has told the story in another thread, and needs no questions.
settled: '^fix(e[sd])? |root.?cause|\bwork.?around\b|\b(fixed|solved|resolved) (it|this|by)\b|github\.com/\S+/(issues|pull|discussions|blob|compare)/\w'

# An earlier version worked.
regressed: |
  \bregress(ion|ed)\b|\b(it|this|that|which|everything) used to (work|run|build|compile|be)|\bused to work|\b(stopped|no longer) (work|build|compil|run)\w*
  |\bbisect(ed|ing)\b|\bgit.bisect|is the first bad commit|first bad commit (is|was)
  |\b(previously|before|earlier|last (week|month))\b.{0,40}\b(worked|was (fine|working)|ran fine)|\b(worked|was (fine|working))\b.{0,50}\b(previous\w*|before|earlier|until|initially|older|ago)\b
  |\b(after|since) (the |an? |I |my )?(\w+ ){0,2}(updat|upgrad|mov(ed|ing) (to|from))|(\b(broke|broken|started|starting|fail\w*|crash\w*) (\w+ )?(with|since|after)|^\W*(\w+\W+)?since) (\S+ )?\S*\d+\.\d
  |\b(downgrad\w+|revert\w+|roll\w+ back|going back)\b.{0,60}\b(works|worked|working|fix\w*|solve\w*|resolve\w*|no issues?)\b|\b(previous|older|earlier) (\w+ )?(version|release|image|build|kernel)s?\b.{0,40}\b(works?|worked|fine)\b
# With a version in the same clause, this names the one that worked.
worked: '\b(worked|(works|\w{3,}s work) (on|with|in|for)|no (issues?|problems?) (on|with|in)|works? (fine|well|perfectly|correctly|as expected)|(was|were|is) (\w+ )?(working|fine|ok|okay)|(ran|runs?|running|built|compiled) (\S+ ){0,3}(fine|without)|regression from|last (known )?(good|working)|used to work)\b'
no_regression: '\b(if|whether) .{0,30}regression|\b(linear|logistic) regression|regression (test|model|suite)'

# A sentence that tells of something done. What it was, a pack's remedies say.
attempt: '\b(tried|tested|attempted|already|despite|even (with|after|on)|same (\w+ )?(result|error|issue|problem|behaviou?r)s?|(also|still) (happens|occurs|fails|crashes|present|reproduc\w+)|persists?)\b|\bI( have|.ve)( also)? \w+ed\b'
# A remedy that is closed to them is as little use as one that they tried.
ruled_out: |
  (\bnot|n.t|\bno) (really )?(an option|possible|let|allow\w*|permi\w+)\b|out of the question
  |\b(I|we|users) (\w+ )?(can ?not|can.?t|(may|must) not) (\w+ly |just )?(up(dat|grad)e|downgrade|change|touch|reboot|reinstall|reduce|lower)\b
# It tells of an attempt too where it denies this.
changes: '\b(help(s|ed)?|(fix|chang|solv|resolv)(e|es|ed)?|luck|avail|effect|difference)\b'
# A heading, or a line before a list, under which everything was tried.
attempts: '\b(tried|attempt\w*|troubleshooting|ruled out)\b'
# A program's message that proposes a setting, which the reporter may not have followed.
suggests: '\b(try|consider|please|run with|enable it|you can|for debugging|to avoid)\b'
# In an answer to the bot: the advice was followed in vain where the first is denied or the second said, and no cure follows.
helps: '\b(help(s|ed)?|(work|fix|chang|solv|resolv)(e|s|es|ed)?|luck|avail|effect|difference)\b'
persists: '\bsame (\w+ )?(result|error|issue|problem|crash|thing)|\bstill (\w+ )?(fail|crash|hang|happen|occur|get|see|the same|there|broken)|\bpersists?\b'
cured: '\b(helped|(fixed|solved|resolved|cured) (it|this|that|the|my)|did the trick|(it|that|this|which) worked|(works|runs|working)( \w+)? now|now (\w+ )?(works|runs)|(was|is) (successful|gone|solved|fixed)|made (\S+ ){1,3}(work|run)\w*)\b'
that_in_vain: '\b(that|this|it|your \w+|the (\w+ )?(step|suggestion|advice|fix|workaround)) (did|does|has|made) ?(n.?o?t|no) (help|work|fix|change|solve|make|difference)|\b(tried|did) (that|this|it)\b'
all_in_vain: '\b(none|neither) of (these|those|them|that|this|the|your)\b|\b(tried|did|followed) (all|both|each|every\w*)\b|\bnothing (help|work|change)'

# In the title of a request.
documentation: *documentation
