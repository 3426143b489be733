"""What the command lines of the three tools have in common."""

import pytest

from support.process import run

UOV = "uov-r3-Ip-pkc+skc"


@pytest.fixture
def tool(project, tmp_path):
    def call(name, *arguments, status=0, **options):
        result = run(project.tool(name), *arguments, cwd=tmp_path, check=False, **options)
        assert result.returncode == status, result.stderr
        return result

    return call


@pytest.mark.parametrize("name", ["++", "[a,b]", "x]"])
def test_file_names_that_the_parser_has_a_meaning_for(tool, tmp_path, name):
    (tmp_path / name).write_text("3")
    assert tool("polymul", "mul", "--hex", name, name).stdout == "5\n"
    tool("raidq", "encode", name, "-k", 1, "-m", 1, "--no-sync")
    assert tool("raidq", "decode", ".", "--name", name, "-o", "-").stdout == "3"
    tool("rainbow", "keygen", UOV, "-o", name)
    tool("rainbow", "sign", UOV, f"{name}.sk", name, "-o", "sig")
    tool("rainbow", "verify", UOV, f"{name}.pk", name, "sig")


@pytest.mark.parametrize(
    "command",
    [
        "polymul mul --hex a b --output",
        "polymul bench --gf2x",
        "polymul bench --sizes",
        "raidq decode . --set",
        "raidq array rebuild . --output",
        f"rainbow keygen {UOV} -o key --seed-file",
    ],
)
def test_an_empty_value_is_not_an_option_left_out(tool, tmp_path, command):
    words = command.split()
    assert f"{words[-1]}: the value is empty" in tool(*words, "", status=2).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", ["polymul bench", "raidq limit 1,2", "rainbow list"])
def test_mistakes_are_named(tool, command):
    words = command.split()
    unusable = {"GFGEN_BACKEND": "mmx"}
    assert "GFGEN_BACKEND names 'mmx'" in tool(*words, env=unusable, status=2).stderr
    assert tool(words[0], "--version", env=unusable).stdout.startswith(f"{words[0]} 0.")
    assert "a command is needed" in tool(words[0], status=2).stderr
    message = tool(*words, "--\x1b[2J", status=2).stderr
    assert "'--\\x1b[2J' is not a command or option here" in message
    assert f"See `{words[0]} {words[1]} --help`." in message
