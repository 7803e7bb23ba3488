import pytest

from gemboard.games.gem_in.state import Pawn
from tests.support.content import RIGHT, WRONG
from tests.support.position import Spiral

LOGIC = 2


def together(*pawns, **setup):
    """Seat 0 has the spotlight, and has picked Logic."""
    return Spiral(*pawns, pace="together", **setup).do("pick_topic", LOGIC)


def round_of(game, *dice):
    """A seat with a die is right, and rolls it."""
    game.all_answer(*(RIGHT if die else WRONG for die in dice)).do("continue")
    for seat, die in enumerate(dice):
        if die:
            game.roll(die, seat=seat)
    return game


def test_c3_the_spotlight_passes_each_round_and_its_box_is_the_topic():
    game = round_of(together(1, 4, 2), 0, 0, 0)
    assert (game.view().turn, game.view().question.topic) == (1, "europe")
    assert round_of(game, 0, 0, 0).view().question.topic == "sport"
    assert round_of(game, 0, 0, 0).view().question.topic == "humanities"


@pytest.mark.parametrize("box", [0, 15])
def test_c3_on_start_or_a_white_box_the_spotlight_chooses_the_topic(box):
    game = round_of(together(1, box), 0, 0)
    assert game.waits_for == (1, "pick_topic")
    assert game.do("pick_topic", 7).view().question.topic == "media"


def test_c3_no_question_comes_twice_while_another_topic_has_one_unasked():
    game, asked = together(1, 1), []
    for _ in range(8 * 3 + 1):
        asked.append(game.state.asking.card)
        round_of(game, 0, 0)
    assert [card.split("-")[0] for card in (*asked[1:4], asked[-1])] == ["humanities"] * 4
    assert len(set(asked[:-1])) == 8 * 3


def test_c4_every_seat_that_is_right_rolls_at_once_and_the_others_stay_and_owe_nothing():
    game = together(1, 1, 1, 1).all_answer(RIGHT, WRONG, None, RIGHT).do("continue")
    assert [prompt.seat for prompt in game.rules.prompts(game.state) if prompt.action == "roll"] == [0, 3]
    game.chance.dice.append(2)
    game.roll(6, seat=3).do("roll_for_all")
    assert game.boxes == [7, 1, 1, 3]
    assert ([pawn.owes for pawn in game.state.pawns], game.waits_for) == ([None] * 4, (1, "answer"))


def test_b3_correcting_one_seat_among_the_rolls_leaves_the_others_rolls_alone():
    game = (
        together(0, 0, 0, 0)
        .all_answer(RIGHT, RIGHT, WRONG, RIGHT)
        .do("continue")
        .roll(3, seat=0)
        .roll(4, seat=1)
    )
    game.do("overrule", seat=0).do("overrule", seat=2).roll(2, seat=2)
    assert (game.boxes, [pawn.rights for pawn in game.state.pawns]) == ([0, 4, 2, 0], [0, 1, 1, 1])


def test_c5_of_those_who_landed_on_white_with_a_jump_left_the_one_furthest_behind_plays():
    game = round_of(together(24, 14, Pawn(4, has_jumped=True), 5), 1, 1, 1, 0)
    assert game.waits_for == (1, "pick_partner")


def test_c5_a_lot_breaks_a_tie():
    game = together(4, 4)
    game.all_answer(RIGHT, RIGHT).do("continue").roll(1, seat=0).chance.below = lambda limit: limit - 1
    assert game.roll(1, seat=1).waits_for == (1, "pick_partner")


def test_c5_a_guessed_jump_moves_both_pawns_with_no_further_roll_or_card():
    game = round_of(together(4, 1, 7), 1, 0, 0).jump(2, guessed=True)
    assert (game.boxes, game.waits_for, game.state.pawns[2].owes) == ([11, 1, 15], (1, "answer"), None)


def test_c5_a_game_has_three_jumps_unless_the_teacher_says_otherwise():
    game = together(4, 14, 24, 34)
    for seat in range(4):
        round_of(game, *(int(other == seat) for other in range(4)))
        assert (game.prompt("pick_partner") is not None) == (seat < 3)
        if seat < 3:
            game.jump(3, guessed=False)
    assert round_of(together(4, 1, jump_limit=0), 1, 0).prompt("pick_partner") is None


def test_c6_the_round_is_played_out_and_of_those_who_arrive_most_right_answers_wins():
    game = together(Pawn(54, rights=3), Pawn(50, rights=4), Pawn(53, rights=9), Pawn(54, rights=4))
    game.all_answer(RIGHT, RIGHT, RIGHT, RIGHT).do("continue").roll(6, seat=0)
    assert game.state.ending is None
    assert game.roll(5, seat=1).roll(1, seat=2).roll(1, seat=3).winners == [1, 3]


def test_c10_the_last_round_is_announced_and_then_the_game_ends_by_boxes():
    game = round_of(together(1, 2).with_time(111), 0, 0)
    assert not game.view().last_round
    assert round_of(game.with_time(100), 0, 0).view().last_round
    assert round_of(game.with_time(90), 0, 1).state.ending.places == (2, 1)


def test_c10_no_round_or_jump_starts_that_would_not_end_in_time():
    assert round_of(together(1, 2).with_time(50), 0, 0).state.ending.early
    assert round_of(together(4, 2).with_time(120), 1, 0).waits_for == (1, "answer")


def test_c10_in_the_classic_pace_turns_are_cut_short_and_every_seat_gets_the_last_round():
    game = Spiral(0, 0).with_time(150).roll(1).right()
    assert game.waits_for == (1, "roll")
    assert game.with_time(100).roll(1).right().view().last_round
    assert game.roll(1).right().roll(2).right().winners == [1]


def test_c5_a_jump_that_is_not_guessed_moves_neither_pawn():
    game = round_of(together(4, 1, 7), 1, 0, 0).jump(2, guessed=False)
    assert (game.boxes, game.waits_for) == ([5, 1, 7], (1, "answer"))


def test_c6_the_right_answers_of_earlier_rounds_decide_between_those_who_arrive():
    game = round_of(together(52, 53), 1, 0)
    assert round_of(game, 6, 6).winners == [0]
