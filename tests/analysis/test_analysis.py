import pickle

from bot.analysis.analysis import analyse
from bot.analysis.document import parse
from bot.library import shipped_library
from bot.model_files import load_models

LOCKED_OUT = "MI210, Debian 12.\n```\nUnable to open /dev/kfd read-write: Permission denied\n```"


def test_an_analysis_is_plain_data():
    posts = [parse("No access", LOCKED_OUT), parse("", "It is ROCm 6.4.1.")]
    analysis = analyse(posts, shipped_library(), load_models(None).classifier)
    assert (analysis.facts["rocm"][0].value, bool(analysis.diagnoses[0].advice.steps)) == ("6.4.1", True)
    packed = pickle.dumps(analysis)
    assert [name for name in ("Library", "Classifier", "Tools", "Clues", "Heard") if name.encode() in packed] == []
