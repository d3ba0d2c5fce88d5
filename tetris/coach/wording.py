"""What Review and the trainer say, on the screen and on the command line."""

from tetris.coach.pace import Habit, Slow
from tetris.coach.reasons import Fault
from tetris.coach.review import Finding, Report
from tetris.core.pieces import Piece
from tetris.text import N_, _, ngettext

_FAULTS: dict[Fault, str] = {
    "blocks_well": N_("This blocks the well."),
    "covers_hole": N_("This covers a hole."),
    "overhang": N_("This leaves an overhang."),
    "spoils_slot": N_("This spoils the slot for a T-spin."),
    "breaks_chain": N_("This breaks the back-to-back chain."),
    "keeps_hole": N_("This misses a chance to get rid of a hole."),
    "buries_hole": N_("This buries a hole deeper."),
    "deep_gap": N_("This leaves a deep gap that only an I can fill."),
    "too_high": N_("This builds the stack too high."),
    "uneven": N_("This leaves the surface uneven."),
}
_MISSED = {  # by rows
    1: N_("This misses a T-spin single."),
    2: N_("This misses a T-spin double."),
    3: N_("This misses a T-spin triple."),
    4: N_("This misses a quad."),
}
_TASKS: dict[Fault, str] = {
    "blocks_well": N_("Keep the well open."),
    "covers_hole": N_("Place a piece without covering a hole."),
    "overhang": N_("Place a piece without leaving an overhang."),
    "misses_clear": N_("Find the big clear."),
    "spoils_slot": N_("Keep the slot for a T-spin."),
    "breaks_chain": N_("Keep the back-to-back chain."),
    "keeps_hole": N_("Get rid of a hole."),
    "buries_hole": N_("Do not bury the hole deeper."),
    "deep_gap": N_("Leave no deep gap."),
    "too_high": N_("Keep the stack low."),
    "uneven": N_("Keep the surface even."),
}


def explanation(finding: Finding) -> list[str]:
    """Whole sentences."""
    reason, better = finding.reason, finding.better[0].piece
    sentences = [_(_MISSED[reason.missed.rows] if reason.missed else _FAULTS[reason.fault])]
    if better.kind != finding.played[0].piece.kind:
        with_hold = better.kind != finding.sight.pieces[0]
        advice = _("Use hold, and play the {piece}.") if with_hold else _("Play the {piece} without using hold.")
        sentences.append(advice.format(piece=better.kind))
    return sentences


def task(finding: Finding) -> str:
    """What to look for, when the position is set again. It is stored, so whoever shows it translates it."""
    return _TASKS[finding.reason.fault]


def verdict(report: Report) -> list[str]:
    count = len(report.findings)
    some = ngettext("Review found {count} costly placement.", "Review found {count} costly placements.", count)
    sentences = [some.format(count=count) if count else _("Review found no costly placement.")]
    if report.unjudged:
        fast = ngettext(
            "{count} piece fell too fast to be judged.", "{count} pieces fell too fast to be judged.", report.unjudged
        )
        sentences.append(fast.format(count=report.unjudged))
    return sentences


def seconds(milliseconds: int) -> str:
    return _("{seconds:.2f} s").format(seconds=milliseconds / 1000)


def slow_piece(slow: Slow) -> str:
    return _("Piece {number} took {time}").format(number=slow.number + 1, time=seconds(slow.took))


def habit_count(habit: Habit) -> str:
    words = ngettext("{count} fault", "{count} faults", habit.times)
    return words.format(count=habit.times)


def place(piece: Piece) -> str:
    """Columns count from 1, on the left."""
    left, right = piece.x + piece.shape.left + 1, piece.x + piece.shape.right + 1
    words = _("{piece} in column {left}") if left == right else _("{piece} in columns {left} to {right}")
    return words.format(piece=piece.kind, left=left, right=right)
