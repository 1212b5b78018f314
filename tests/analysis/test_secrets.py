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
        "https://bob:p@Zx9@proxy.example/x.git",
        "https://bob@example.org:a/Zx9/b@proxy.example/x.git",
        "password=S3cr$etZx9",
        "PASSWORD=Tr0ub4dor&Zx9 make",
        "db_password: Zx9!",
        "**password**: Zx9!",
        "`HF_TOKEN`=Zx9Zx9Zx9",
        "HF_TOKEN = Zx9Zx9Zx9",
        "password = 'two words Zx9'",
        '{"body": "{\\"api_key\\": \\"Zx9Zx9Zx9\\"}"}',
        '{"client_secret":"a\\"Zx9"}',
        f"user%3Aghp_{VALUE}",
        f"redirect=x%3Ftoken%3D{VALUE}",
        f"MY_hf_{VALUE}",
        f"first\\nhf_{VALUE}",
        "cmake -DGITHUB_TOKEN:STRING=Zx9hunter2 ..",
        "vllm serve --hf-token Zx9hunter2 --port 1",
        "Command '['serve', '--api-key', 'Zx9hunter2']' failed",
        "curl -sS -u bob:Zx9 https://example.org",
        f"curl -H 'X-Api-Key: {VALUE}' --user 'bob:Zx9' https://example.org",
        "docker login registry.example -u bob -p Zx9",
        "https://bob:123/Zx9@proxy.example/x.git",
        "https://bob:12#Zx9@proxy.example/x.git",
        "curl -u Zx9hunter2: https://example.org",
        "curl -u 'Zx9hunter2:x-oauth-basic' https://example.org",
        "echo Zx9hunter2 | docker login -u bob --password-stdin",
        "Step 3/9 : ENV HF_TOKEN Zx9hunter2",
        'setx API_KEY "Zx9hunter2"',
        f"OPENAI_KEY={VALUE}",
        "Namespace(api_key=['first-of-two', 'Zx9hunter2'])",
        "<password>Zx9</password>",
        "machine example.org\n  login bob\n  password Zx9",
        "curl -H 'Cookie: theme=dark; session=Zx9' https://example.org",
        f"wandb login {VALUE}",
        "sshpass -pZx9 ssh host",
        "//registry.example/:_authToken=Zx9-Zx9-Zx9",
        "Server=db;Password=Zx9;",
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
        "git+https://example.org:8443/acme/widgets.git@main",
        "docker://ubuntu:22.04@sha256:0123456789abcdef",
        "docker run -u 1000:1000 -p 8080:8080 image",
        "Namespace(hf_token=None, api_key=None, max_tokens=512, eos_token='<|endoftext|>')",
        "llm_load_print_meta: BOS token = 1 '<s>'",
        "ms per token: 12.5",
        "SyntaxError: Unexpected token: keyword",
        "GH_TOKEN: ${{ secrets.GITHUB_TOKEN }}",
        "curl -u bob:$PASSWORD https://example.org",
        "curl -u $API_USER: http://localhost:8080/@scope/name",
        "stop_tokens = ['<|im_end|>', '<|endoftext|>']",
        'echo "$TOKEN" | docker login --password-stdin',
        "ENV HF_TOKEN ${HF_TOKEN}",
        "GPG_KEY=/etc/apt/keyrings/rocm.gpg SORT_KEY=name",
        "docker login --password-stdin --username bob",
        "error: no member named 'x' in 'clang::Token::Kind'",
        "token = tokenizer.decode(ids)",
        "task-runner-for-the-nightly-release-build",
    ],
)
def test_ordinary_output_is_left_alone(line):
    assert mask(line) == line


def test_only_the_secret_goes_and_masking_twice_changes_nothing():
    masked = mask(f"git clone https://bob:a@b/c@example.org/x.git failed (token='{VALUE}', password=hunter2), sorry")
    assert masked == "git clone https://bob:***@example.org/x.git failed (token='***', password=***), sorry"
    assert mask(masked) == masked
