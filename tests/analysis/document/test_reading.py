import pytest

from bot.analysis.document import parse

ERROR = "ld.lld: error: undefined symbol: hipMalloc"
LONG = (
    "ld.lld: error: CMakeFiles/demo.dir/src/kernels/gemm_instance.cpp.o:(.rodata._ZN4demo6kernel11GemmInstanceILi128ELi"
    "64EE3RunEv+0x0): relocation R_X86_64_PC32 out of range: 2147663974 is not in [-2147483648, 2147483647]; "
    "references section '.text._ZN4demo6kernel11GemmInstanceILi128ELi64EE3RunEv_with_a_long_tail_of_arguments'"
)


def read(body):
    return [(line.number, line.kind, line.text.strip()) for line in parse("", body).lines]


def answers(body):
    return [(line.field, line.text) for line in parse("", body).lines if line.kind != "heading"]


def fold(text, width):
    return "\n".join(text[start : start + width] for start in range(0, len(text), width))


def test_title_is_line_zero():
    assert parse("It  fails", "Why?").lines == ((0, "It fails", "title", ""), (1, "Why?", "prose", ""))


@pytest.mark.parametrize(
    "body",
    [
        "### Operating System\n\nFedora 42\n\n### CPU\n\n_No response_\n\n### GPU\n\nMI210",
        "### Operating System\r\n\r\nFedora 42\r\n\r\n### CPU\r\n\r\n_No response_\r\n\r\n### GPU\r\n\r\nMI210",
        "Operating System\n\nFedora 42\n\nCPU\n\nNo response\n\nGPU\n\nMI210",
        "Operating System\nFedora 42\nCPU\nNo response\nGPU\nMI210",
        "\ufeff**Operating Sytem**\n\nFedora 42\n\n**GPU**\n\nMI210",
    ],
)
def test_forms_rendered_copied_or_misspelt(body):
    assert answers(body) == [("operating system", "Fedora 42"), ("gpu", "MI210")]


def test_an_answer_is_not_taken_for_its_heading():
    assert answers("ROCm Version\n\nROCm Version 6") == [("rocm version", "ROCm Version 6")]


def test_a_shell_comment_does_not_end_a_field():
    assert answers("### Build script\n\n# Set up first\n\n./build.sh")[-1] == ("build script", "./build.sh")


@pytest.mark.parametrize(
    ("template", "number"),
    [
        ("```\n{}\n```", 2),
        ("```console\n{}\n```", 2),
        ("```{}```", 1),
        ("```{}\n```", 1),
        ("```\n{}```", 2),
        ("~~~\n{}\n~~~", 2),
        ("`{}`", 1),
        ("    {}", 1),
        ("<details>\n<pre>\n{}\n</pre>\n</details>", 3),
        ("<pre><code>{}</code></pre>", 1),
        ("```\n\x1b[1;31m{}\x1b[0m\n```", 2),
        ("```\n[31m{}[0m\n```", 2),
    ],
)
def test_marked_output_ends_where_its_author_meant(template, number):
    body = template.format("it said no") + "\n\nAny ideas?"
    assert read(body) == [(number, "log", "it said no"), (body.count("\n") + 1, "prose", "Any ideas?")]


def test_an_unclosed_fence_ends_at_the_next_field():
    body = "### Problem Description\n\n```\nboom\n\n### GPU\n\nMI210"
    assert read(body)[1:] == [(4, "log", "boom"), (6, "heading", "GPU"), (8, "prose", "MI210")]


def test_markup_inside_a_fence_is_output():
    inside = ["### not a heading", "> not a quote", "<!-- kept -->", "~~~~~~~~~~~~", "```"]
    assert read("~~~\n" + "\n".join(inside) + "\n~~~") == [(n, "log", text) for n, text in enumerate(inside, 2)]


def test_entities_in_pre_are_decoded():
    assert read("<pre>#include &lt;hip.h&gt;</pre>") == [(1, "log", "#include <hip.h>")]


def test_comments_are_left_out_and_lines_keep_their_numbers():
    assert read("<!-- For example:\nROCm 5.7 -->\nMine<!-- x --> broke") == [(3, "prose", "Mine broke")]


def test_a_comment_that_never_closes_hides_nothing():
    assert read("Look <!-- here\nand here")[-1] == (2, "prose", "and here")


@pytest.mark.parametrize(
    "line",
    [
        ERROR,
        "[ 61%] Built target demo",
        "make[2]: *** [Makefile:12: all] Error 2",
        "/src/a.cpp:3:10: fatal error: 'hip/hip_runtime.h' file not found",
        "RuntimeError: No HIP GPUs are available",
        "[  12.345678] amdgpu 0000:03:00.0: GPU reset begin!",
        "user@box:~$ rocminfo",
        ">>> referenced by main.cpp",
        ">>> import torch",
    ],
)
def test_output_is_known_without_markdown(line):
    body = f"This is what I see on my machine:\n{line}\nHow can I get past this?"
    assert [kind for _, kind, _ in read(body)] == ["prose", "log", "prose"]


@pytest.mark.parametrize(
    "line",
    ["`./install.sh -c` stops after an hour", "[the guide](https://example.org) is out of date", "    - a nested item"],
)
def test_prose_that_resembles_output(line):
    assert read(line)[0][1] == "prose"


@pytest.mark.parametrize(
    ("body", "kind"),
    [
        ("> Which card do you have?\n\nAn MI210.", "quote"),
        ("> I get this on my MI100\n> " + ERROR, "quote"),
        ("As @someone wrote:\n> " + ERROR, "quote"),
        ("The link ends with\n> " + ERROR, "log"),
        ("I get this message:\n> Unable to open the device", "log"),
    ],
)
def test_quotations_and_own_logs_behind_a_quote_mark(body, kind):
    quoted = [number for number, line in enumerate(body.split("\n"), 1) if line.startswith(">")]
    assert {found for number, found, _ in read(body) if number in quoted} == {kind}


@pytest.mark.parametrize("width", [72, 80, 97, 100, 120, 132])
@pytest.mark.parametrize("padding", ["", "    "])
def test_hard_wrapped_lines_are_rejoined_under_their_first_number(width, padding):
    rows = [*fold(LONG, width).split("\n"), "make: *** [all] Error 2"]
    body = "It ends like this:\n\n" + "\n".join(row.ljust(width) + padding for row in rows)
    assert read(body)[1:] == [(3, "log", LONG), (2 + len(rows), "log", rows[-1])]


def test_one_break_is_enough_at_eighty_columns():
    line = "/home/user/project/src/kernels/attention.cpp:3:10: fatal error: 'hip/hip_runtime.h' file not found"
    assert read(fold(line, 80)) == [(1, "log", line)]


@pytest.mark.parametrize(
    "rows",
    [
        [f"/opt/rocm/lib/rocblas/library/TensileLibrary_lazy_gfx{n}.dat".rjust(80, "/") for n in (1030, 1100, 1101)],
        ["=" * 80, "GPU  Temp".ljust(79) + "%", "0    35.0c".ljust(79) + "%", "=" * 80],
        ["wget https://example.org/".ljust(80, "a"), "sudo apt update"],
    ],
)
def test_lines_that_merely_have_one_length_stay_apart(rows):
    assert [text for _, _, text in read("```\n" + "\n".join(rows))] == rows
