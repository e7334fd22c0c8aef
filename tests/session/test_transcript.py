from madgab_voice.session.transcript import Transcript


def test_a_word_that_vanishes_and_comes_back_keeps_its_time():
    transcript = Transcript()
    transcript.revise(("isaac", "newton"), 1.0)
    transcript.revise((), 1.2)
    transcript.revise(("isaac", "newton"), 2.5)
    assert transcript.seen_at(0) == 1.0


def test_a_word_that_vanished_before_a_pause_lends_no_time_to_the_next():
    transcript = Transcript()
    transcript.revise(("hide", "and"), 1.0)
    transcript.revise(("hide",), 1.2)
    transcript.settle(2.0)
    transcript.revise(("seek",), 3.0)
    assert [transcript.seen_at(number) for number in range(2)] == [1.0, 3.0]
