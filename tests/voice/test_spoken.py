import pytest

from reglecture.parameters.sections.voice import DEFAULT_VOICE
from reglecture.voice.spoken import Speller


def say(text, **pronunciations):
    as_written = {word: word for word in ("hundred", "thousand")}
    return " ".join(Speller(as_written | pronunciations, DEFAULT_VOICE).spell(text.split()))


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("−0.049,", "minus zero point zero four nine,"),
        ("= -1.5", "equals minus one point five"),
        ("(-1.5)", "minus one point five"),
        ("(0, −2).", "zero, minus two."),
        ("5,000", "five thousand"),
        ("1,234.50", "one thousand two hundred and thirty four point five"),
        ("65.3%", "sixty five point three percent"),
        ("2.00", "two"),
        ("100", "one hundred"),
        ("1.2×10⁻⁵", "one point two times ten to the minus five"),
        ("3.0×10²", "three times ten squared"),
        ("1e-05", "one times ten to the minus five"),
        (".5", "zero point five"),
        ("−.5", "minus zero point five"),
        ("1/2 3/4", "one half three quarters"),
        ("21st", "twenty first"),
        ("100-point", "one hundred point"),
        ("3–5", "three to five"),
        ("t−1", "t minus one"),
        ("w₁=−2", "w one equals minus two"),
        ("wⱼ ŵ ŵ₂ w\u0302", "w j w hat w hat two w hat"),
        ("a a₁ â |a| 𝑎", "a eigh one eigh hat the absolute value of eigh eigh"),
        ("R² −∞ ρ", "R squared minus infinity rho"),
        ("L1's L2, 3D", "L one's L two, three D"),
        ("‖w‖₁", "the L one norm of w"),
        ("blood_pressure HomeRuns x12 BMI", "blood pressure Home Runs x twelve BMI"),
        ("yr avg_Hrs YrSold", "year average hours year Sold"),
        ("area (m^2) x**3 s^-1", "area m squared x cubed s to the minus one"),
        ("dose <=5 age>=65", "dose is at most five age is at least sixty five"),
        ("a != b", "a is not b"),
        ("don’t rôle", "don't rôle"),
    ],
)
def test_written_forms_are_spelt_out(written, spoken):
    assert say(written) == spoken


def test_symbols_take_the_pronunciation_of_their_names():
    assert say("β̂ θ₂ λ.") == say("beta hat theta two lambda.")


def test_one_voices_mends_are_kept_from_the_others():
    words = ["pull", "kink", "100", "data", "λ", "μ", "lasso"]
    plain = ["pull", "kink", "one hundred", "data", "lambda", "mew", "lassoe"]
    assert Speller({}, "af_heart").spell(words) == plain
    for voice in (DEFAULT_VOICE, f"voices/{DEFAULT_VOICE}.onnx"):
        mended = Speller({}, voice).spell(words)
        assert all("[[" in word for word in mended[:5])
        assert mended[5:] == plain[5:]


def test_a_number_of_any_length_is_read():
    assert say("9" * 400).split() == ["nine"] * 400


def test_users_pronunciations_win_and_keep_case_possessive_and_punctuation():
    assert say("Lasso's, lasso.", lasso="lassoo") == "lassoo's, lassoo."
    assert say("β₁", beta="beeta") == "beeta one"
    assert say("(log_psa),", log_psa="[[lˈɒɡ]]") == "[[lˈɒɡ]],"


def test_markup_is_read_as_words_and_never_as_phonemes():
    said = say('<b>R&D "50%" #1 $x$ --> </script> [[bad]] x[[y]]z')
    assert " ".join(said.split()) == "R and D fifty percent number one x bad x y z"
