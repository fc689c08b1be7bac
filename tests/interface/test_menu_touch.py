"""Working a menu with a finger."""

from types import SimpleNamespace

import pytest

from components.seats import Touch
from game.interface.screens.menu import Menu, Row

ASPECT = 16 / 9


def drag(menu, *points):
    for phase, (x, y) in (("down", points[0]), *(("move", point) for point in points), ("up", points[-1])):
        menu.touch(Touch(0, phase, x / ASPECT, y), ASPECT, 1)


def listing(count, **more):
    chosen = []
    rows = [Row(str(number), lambda number=number: chosen.append(number)) for number in range(count)]
    return Menu("List", lambda: rows, **more), chosen


def test_a_swipe_turns_the_page_either_way_and_chooses_nothing():
    menu, chosen = listing(20)
    seen = []
    for start, end in ((0.7, 0.4), (0.7, 0.4), (0.4, 0.7), (0.5, 0.58)):
        drag(menu, (ASPECT / 2, start), (ASPECT / 2, end))
        seen.append(menu.layout(ASPECT, 1).page)
    assert (seen, chosen) == ([1, 2, 1, 1], [])


def test_where_the_card_tells_of_a_row_the_first_tap_shows_it_and_the_second_chooses_it():
    menu, chosen = listing(4, previews=True)
    third = menu.layout(ASPECT, 1).rows[2].centre
    drag(menu, third)
    assert (menu.focus, chosen) == (2, [])
    drag(menu, third)
    assert chosen == [2]


def test_a_slider_follows_the_finger_even_off_its_row_and_not_a_hovering_mouse():
    levels = []
    menu = Menu("Sound", lambda: [Row("Volume", adjust=print, level=0.8, slide=levels.append), Row("Back")])
    (track,) = (target.rect for target in menu.layout(ASPECT, 1).targets if target.command == "slide")
    x, y = track.centre
    drag(menu, (x, y), (track.left + track.width / 4, y + 0.1), (0, y))
    menu.touch(Touch(0, "move", x / ASPECT, y), ASPECT, 1)
    assert [round(level, 3) for level in levels] == [0.5, 0.5, 0.25, 0, 0]


def test_a_row_stays_under_a_finger_that_is_changing_the_interfaces_size():
    size = [1.0]
    rows = [
        *(Row(str(at)) for at in range(5)),
        Row("Size", adjust=lambda step: size.append(size[-1] + step / 10)),
    ]
    menu = Menu("Display", lambda: rows)
    (arrow,) = (target.rect for target in menu.layout(ASPECT, 1).targets if target.command == "right")
    x, y = arrow.centre
    for phase in ("down", "up") * 3:
        menu.touch(Touch(0, phase, x / ASPECT, y), ASPECT, size[-1])
        menu.age += 0.3
    assert round(size[-1], 2) == 1.3
    menu.age += 2
    assert menu.layout(ASPECT, 1.2).scale == 1.2


@pytest.mark.parametrize("aspect", [9 / 20, 4 / 3, 20 / 9])
def test_no_row_of_a_growing_menu_moves_as_others_come(aspect):
    places = {listing(count, grows=True)[0].layout(aspect, 1).rows[1] for count in range(2, 30)}
    assert len(places) == 1


def test_a_short_last_page_keeps_its_heading_in_place_and_has_no_empty_room():
    menu, _ = listing(9)
    first = menu.layout(ASPECT, 1)
    menu.focus = 8
    last = menu.layout(ASPECT, 1)
    assert (list(last.rows), last.heading) == ([8], first.heading)
    assert last.panel.top + last.panel.height - last.rows[8].top < 1.5 * last.rows[8].height


def test_a_large_interface_does_not_grow_its_rows_by_shrinking_their_card():
    menu, _ = listing(4, width=0.7, card=lambda: SimpleNamespace(size=(0.8, 0.5)))
    assert menu.layout(4 / 3, 1.3).card.width == menu.layout(4 / 3, 1).card.width
    assert menu.layout(21 / 9, 1.3).scale == 1.3


def test_a_large_interface_shrinks_only_where_that_spares_a_pause_its_second_page():
    short, fitted, long = (listing(count, help=list)[0].layout(ASPECT, 1.3) for count in (4, 7, 20))
    assert short.scale == long.scale == listing(7)[0].layout(ASPECT, 1.3).scale == 1.3
    assert 1 <= fitted.scale < 1.3 and len(fitted.pages) == 1
