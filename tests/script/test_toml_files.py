import pytest

from reglecture.errors import InputError
from reglecture.parameters.toml_files import read_table


@pytest.fixture
def read(tmp_path):
    def read_text(text):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return read_table(tmp_path / "mine.toml")

    return read_text


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('a = 1\ntitle =\u00a0"Zeros"', r"line 2.*no-break space \(U\+00A0\)"),
        ('\u200btitle = "Zeros"', "zero width space"),
        ("title = “Zeros”", "curly quote “"),
        ('title = "Zeros”\n', "curly quote ”"),
        ("start = −0.08", "minus sign"),
        (r'title = "`\lambda`"', "single quotes.*Typst"),
        ("# comment\n" * 30_000, "more than 250,000 characters"),
        ("a = " + "[" * 50_000, "nested more than 20"),
        ("a = " + "{a = " * 30 + "1" + "}" * 30, "a.a.a is nested more than 20"),
        ("a." * 100_000 + "a = 1", "nested more than 20"),
        ("[" + "'a' . \"b\"." * 10_000 + "a]", "nested more than 20"),
        ("a = " + "9" * 5_000, "not valid TOML"),
        ("a.b = 0x" + "f" * 5_000, "a.b is too large"),
    ],
    ids=lambda it: ascii(it[:20]),
)
def test_a_bad_file_is_refused_with_its_cause(read, text, reason):
    with pytest.raises(InputError, match=f"mine.toml.*{reason}"):
        read(text)


def test_the_same_characters_are_welcome_in_text(read):
    assert read('\ufefftitle = "“L1”\u00a0−"') == {"title": "“L1”\u00a0−"}
