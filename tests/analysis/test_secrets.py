import pytest

from bot.analysis.secrets import mask

VALUE = "Zx9" * 12


@pytest.mark.parametrize(
    "line",
    [
        f"remote: bad credentials ghp_{VALUE}",
        f"ghs_12345_{VALUE}.{VALUE}.{VALUE}",
        f"github_pat_11_{VALUE}",
        f"login(token='hf_{VALUE}')",
        f"https://user:{VALUE}@example.org/a.git",
        f"curl -H 'Authorization: Basic {VALUE}'",
        f"https://example.org/a.log?sv=1&sig={VALUE}",
        f"export AWS_SECRET_ACCESS_KEY={VALUE}",
        f'"api_key": "{VALUE}"',
        f"docker login --password {VALUE}",
        f"-----BEGIN RSA PRIVATE KEY-----\n{VALUE}\n{VALUE}\n-----END RSA PRIVATE KEY-----",
    ],
)
def test_credentials_are_masked_and_line_numbers_stay(line):
    masked = mask(f"é {line}\nlast")
    assert "Zx9" not in masked
    assert masked.endswith("\nlast")
    assert masked.count("\n") == line.count("\n") + 1


@pytest.mark.parametrize(
    "line",
    [
        "error: expected ';' before '}' token",
        "Invalid password: authentication failed",
        "git@example.org:acme/widgets.git at 0123456789abcdef0123456789abcdef01234567",
        "task-runner-for-the-nightly-release-build",
    ],
)
def test_ordinary_output_is_left_alone(line):
    assert mask(line) == line
