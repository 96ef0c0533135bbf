import pytest
from PIL import ImageDraw

from tests.pictures.references import FOLDER, alike, drawn, reference
from tests.pictures.subjects import SUBJECTS


@pytest.mark.parametrize("name", SUBJECTS)
def test_a_picture_looks_like_its_reference(name, tmp_path):
    image = drawn(name)
    image.save(tmp_path / "now.png")

    assert alike(image, reference(name)), f"See {tmp_path}/now.png. `make pictures` keeps it."


def test_a_mark_as_small_as_a_digit_is_noticed():
    marked = reference("deities-map")
    ImageDraw.Draw(marked).rectangle((200, 200, 202, 207), "magenta")

    assert not alike(marked, reference("deities-map"))


def test_every_reference_has_a_subject():
    assert {path.stem for path in FOLDER.glob("[!.]*.jpg")} == set(SUBJECTS)
