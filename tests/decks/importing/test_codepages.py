import pytest

from macroscope_desktop.decks.importing.codepages import WINDOWS, decode_all

WESTERN = "Löffel Bär Küche Straße Äpfel éléphant château garçon niño pingüino árbol Éclair été blå"
RUSSIAN = "кошка Собака дом ёжик яблоко Медведь слон"
NAMES = {
    "cp437": WESTERN,
    "cp850": f"{WESTERN} avião coração smørrebrød Águila",
    "cp1252": f"{WESTERN} avião",
    "cp852": "żółw kočka słoń jabłko medvěd",
    "cp857": "kuş ağaç balık",
    "cp866": RUSSIAN,
    "cp1251": RUSSIAN,
    "cp737": "γάτα σκύλος ελέφαντας",
    "cp932": "ねこ りんご ライオン 猫 自転車 ソファ 表",
    "gbk": "熊猫 苹果 大象 自行车 老虎 小狗",
    "cp950": "熊貓 蘋果 腳踏車",
    "cp949": "고양이 사과 강아지 자동차",
    "cp874": "ช้าง รถยนต์",
}
SHEETS = {
    "cp1252": f"{WESTERN} œuf Grandma’s",
    "mac-roman": "Löffel Bär éléphant niño Éclair",
    "cp1250": "żółw słoń medvěd",
    "cp1251": RUSSIAN,
    "cp932": "ねこ ライオン",
}


@pytest.mark.parametrize("page", NAMES)
def test_an_archives_names_are_read_together(page):
    names = [f"Zoo/{word}.jpg" for word in NAMES[page].split()]
    assert decode_all([name.encode(page) for name in names]) == names


# In the other pages, a single short word can be a good word in two languages.
@pytest.mark.parametrize(
    "page", ["cp437", "cp850", "cp1252", "cp866", "cp1251", "cp932", "gbk", "cp949"]
)
def test_one_name_is_enough(page):
    names = [f"{word}.jpg" for word in NAMES[page].split()]
    assert [decode_all([name.encode(page)])[0] for name in names] == names


@pytest.mark.parametrize("page", SHEETS)
def test_one_row_of_a_sheet_is_enough(page):
    rows = [f"IMG_1.JPG;{word};" for word in SHEETS[page].split()]
    assert [decode_all([row.encode(page)], WINDOWS)[0] for row in rows] == rows


def test_a_sheet_may_mix_languages():
    row = "Éclair;Bär;niño;smørrebrød;avião"
    assert decode_all([row.encode("cp1252")], WINDOWS) == [row]


def test_utf8_is_taken_wherever_it_occurs():
    assert decode_all(["猫".encode(), "Bär".encode("cp437"), b""]) == ["猫", "Bär", ""]
