"""What the words around a value say about it: the reporter's machine, or something else?"""

import re
from functools import lru_cache

from bot.analysis import denials
from bot.analysis.facts.claims import Trust
from bot.analysis.facts.text import Mention


def _any_of(*cues: str) -> re.Pattern[str]:
    return re.compile("|".join(cues))


_FOREIGN_BEFORE = _any_of(
    # It worked there.
    r"\b(?<!not )(?<!n't )(?<!never )(?<!to )(?<!longer )(?<!stopped )(?<!rocm )"
    r"(?:worked|works?|working|fine|passes|passed|succeeds|successfully(?= on| with)|ok)(?: \w+){0,3} "
    r"(?:on|at|with|in|under|using|for|until)\b(?:(?! now| fail| broke| crash| since| after|, ).){0,40}$",
    # They have left it behind.
    r"\b(?:(?:up|down)grad|updat|mov|migrat|switch|coming|came)\w*(?: \w+){0,2} from(?:(?! to | ?-?>).){0,25}$",
    r"\b(?:previously|previous experience|compared (?:to|with)|used to|last (?:known )?(?:good|working)"
    r"|no (?:issues?|problems?)|unlike|based on)\b[^,]{0,35}$",
    # It is someone else's.
    r"\b(?:colleague|co-?worker|friend|someone|somebody|another user|other (?:users|people)|others)\b",
    # It is an example, a limit or a wish.
    r"\be\.g\b[^)]{0,40}$",
    r"\b(?:prior to|before|than|until|requires?|such as|plan\w* to \w+|buy|buying|get"
    r"|considering|supported \w+ (?:are|is)|fixed in)"
    r":? (?:(?:the|an?|amd|radeon|instinct|rocm|on|in) ){0,3}$",
)
# A statement of support lists other people's machines. A question of support is about the asker's.
_SUPPORTS = re.compile(r"\b(?:supports?|support for):? (?:(?:the|an?|amd|radeon|instinct|rocm|on|in) ){0,3}$")
_QUESTION_END = re.compile(r"(?:[^.!]|\.\S)*\?")
_QUESTION_START = re.compile(r"(?:\[[^\]]*\]:? ?)*(?:is|are|does|do|will|can) ")
_FOREIGN_AFTER = _any_of(
    # It worked there.
    r"(?:(?! not|n't| fail| crash| and | no longer| never| only| used| stop| broke)[^,]){0,35}"
    r"\b(?:(?:works?|worked|working|runs?|ran|builds?|is|was|were|are) (?:just |perfectly )?"
    r"(?:fine|well|ok|okay|correctly|perfectly|great|successfully|as expected|without|unaffected)"
    r"|worked|passes|(?:complete[sd]?|finishe[sd])\b.{0,30} (?:ok|fine))\b",
    r"[^,]{0,25}(?:n't|\bnot) (?:have|has|see|show|affected)(?: th| any|\W*$)",
    r",? (?:everything|it|this|all) (?:work(?:s|ed)|was fine)",
    r"\W{1,4}(?:works|good|ok|pass)\W*$",
    # It is not what they run.
    r"(?: linux)?[ -]based?\b(?! on)",
)
_OWN = _any_of(
    r"\b(?:i|we)(?:'m| am|'re| are|'ve| have| just| also| currently){0,2} "
    r"(?:us|run|on|have|got|own|install|upgrad|updat)",
    r"\bmy\b.{0,30}$|\bour (?:\w+ )?$",
    r"^\W{0,3}\d{0,2}\W{0,3}install(?:ed)? $|\b(?:fresh|clean) (?:install\w* of )?$",
    r"\b(?:reproduc\w+|happens|occurs|fails?|failing|crash\w*|observed|seen|same \w+|the case|tested|tried) "
    r"(?:\w+ )?(?:on|with|using)\b",
)
_LABELLED = re.compile(
    r"\b(?:os|system|distro|distribution|platform|host|gpu|card|hardware|device|arch|architecture|rocm|version"
    r"|compiler|env|environment|setup|driver|runner|machine|container|image)s?(?: \w+)? ?[:|]"
)
_MAKER = re.compile(r"(?:(?:amd|radeon|instinct|nvidia|rocm) ){1,3}$")  # a part of the name that follows
_LONGER_NAME = re.compile(r"(?<!amd)(?<!python)(?<!nvidia)(?<=[a-z])[_-]$")
_OTHER_PACKAGE = re.compile(r"[_-](?![cg]pu|rocm|cu|migraphx|directml|nightly)[a-z][\w-]*[ =]{1,2}\d")
_TAG = re.compile(r"[a-z]+(?:\d|-rel-)")
_TROUBLE = re.compile(
    r"fail|error(?!s?\.\w)|crash|hang|broke|issue|\bbug|stuck|fault|n't|\bnot\b|cannot|unable|slow|time[ds]? ?out"
    r"|missing|flak|wrong|unsupported|unknown"
)
_IN_LINK = re.compile(r"(?:https?://|www\.)[^)\]]*$")


def in_link(mention: Mention) -> bool:
    return bool(_IN_LINK.search(mention.before.rpartition(" ")[2]))


def ends_a_longer_name(mention: Mention) -> bool:
    """The version after `ema-pytorch` is that package's. A tag such as `cuda12.1` names its own, wherever it stands."""
    return bool(_LONGER_NAME.search(mention.before[-9:])) and not _TAG.match(mention.match[0] + mention.after[:1])


def starts_a_longer_name(mention: Mention) -> bool:
    """In a list of packages, `tensorflow-estimator` is another one, and `onnxruntime-gpu` a build of the same."""
    return bool(_OTHER_PACKAGE.match(mention.after))


def weigh(mention: Mention, kind: str) -> Trust:
    """How far to believe a value that a person wrote, by where it stands and by the clause around it."""
    if in_link(mention) or mention.before.startswith(("#from", "# from")):
        return Trust.FOREIGN
    trust = _by_clause(mention.before, mention.after, mention.in_log)
    return Trust.FORM if mention.asked == kind and trust != Trust.FOREIGN else trust


@lru_cache(maxsize=4096)  # forms and environment dumps repeat their lines from report to report
def _by_clause(before: str, after: str, in_log: bool) -> Trust:
    if not in_log and _SUPPORTS.search(before[-50:]) and not is_asked(before, after):
        return Trust.FOREIGN
    before, after = denials.clauses(before)[-1], denials.clauses(after)[0]
    if denials.is_denied(_MAKER.sub("", before), after):
        return Trust.FOREIGN
    if not in_log and (_FOREIGN_BEFORE.search(before) or _FOREIGN_AFTER.match(after)):
        return Trust.FOREIGN
    is_stated = _LABELLED.search(before[-70:]) or (not in_log and _OWN.search(before))
    return Trust.STATED if is_stated else Trust.MENTIONED


def is_asked(before: str, after: str) -> bool:
    """Whether the words between these stand in a question."""
    return bool(_QUESTION_END.match(after) or _QUESTION_START.match(before))


def stated(mention: Mention, kind: str) -> Trust:
    """For words that nobody drops in passing."""
    trust = weigh(mention, kind)
    return Trust.STATED if trust == Trust.MENTIONED else trust


def as_printed(mention: Mention, kind: str) -> Trust:
    """A tool's wording can also be retold in a sentence, and then the sentence decides."""
    return Trust.PRINTED if mention.in_log else stated(mention, kind)


def opens_line(mention: Mention) -> bool:
    """Whether the line is an entry in a list of one's set-up, such as "- Windows 11 Pro", and not a sentence."""
    return len(mention.before) < 4 and len(mention.after) < 30 and not mention.after.endswith((".", "?"))


def is_about_trouble(mention: Mention) -> bool:
    """Whether something goes wrong in this line, as it does not in a plan or a list of supported things."""
    return bool(_TROUBLE.search(mention.before + mention.after))
