"""`limit`, `search` and `bench`."""

import pytest

# Table 4.1 of Ming-Shing Chen's thesis: the third generator, then each fourth and its largest k.
TABLE = {
    0x85: {0x0100: 92, 0x0101: 107, 0x0401: 143, 0x7C00: 151, 0x1500: 151}
    | dict.fromkeys([0xD618, 0xD6E6, 0x6E40, 0x6E17], 164),
    0x04: {0x0100: 55, 0x0800: 107, 0x0201: 113, 0xCE00: 143, 0x9A00: 143}
    | dict.fromkeys([0x3B20, 0x3BE5, 0xF669, 0xF68A], 164),
}


@pytest.mark.parametrize("third", TABLE)
def test_limit_reproduces_the_table(raidq, third):
    lists = [f"1,2,{third:#x},{fourth:#x}" for fourth in TABLE[third]]
    assert raidq.text("limit", *lists).split() == [str(k) for k in TABLE[third].values()]


def test_limit_prints_the_number_alone(raidq):
    assert raidq.text("limit", "1, 2, 4, 8") == "21\n"
    assert raidq.text("limit", "1") == "unlimited\n"
    assert raidq.json("limit", "1,2")["limits"] == [{"generators": [1, 2], "limit": 255}]


def test_search_agrees_with_limit(raidq):
    found = raidq.json("search", "1,2,4", "--bytewise", "--top", 3)["limits"]
    everything = raidq.json("limit", *(f"1,2,4,{g}" for g in range(3, 256) if g != 4))["limits"]
    assert found == sorted(everything, key=lambda entry: -entry["limit"])[:3]


@pytest.mark.full
def test_search_finds_the_best_rows_of_the_table(raidq):
    found = raidq.json("search", "--top", 4)["limits"]
    best = sorted((fourth, k) for fourth, k in TABLE[0x85].items() if k == 164)
    assert [(entry["generators"][3], entry["limit"]) for entry in found] == best


def test_bench_names_its_code_and_back_end(raidq):
    report = raidq.json("bench", "-k", 5, "-m", 2, "--size", 99, env={"GFGEN_BACKEND": "portable"})
    assert (report["code"]["k"], report["block_size"], report["backend"]) == (5, 99, "portable")
    assert min(report["encode_gb_per_s"], report["decode_gb_per_s"]) > 0
