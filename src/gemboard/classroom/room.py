"""The teacher's controls for the whole lesson."""

from collections.abc import Callable

from msgspec.structs import replace

from gemboard.classroom import commands, gameplay
from gemboard.classroom.occasion import Occasion
from gemboard.classroom.tokens import with_new_projector
from gemboard.kernel.refusal import Refusal
from gemboard.store.records import Lesson, Rereading
from gemboard.table.commands import pause, resume
from gemboard.table.history import History


def control(lesson: Lesson, command: commands.LessonControl, occasion: Occasion) -> Lesson | Refusal:
    match command:
        case commands.SetNaming(naming=naming):
            return lesson.with_details(naming=naming)
        case commands.SignOutProjectors():
            return with_new_projector(lesson)
        case commands.SetAddress(address=address):
            return lesson.with_details(address=address)
        case commands.SetLocked(locked=locked):
            return lesson.with_details(locked=locked)
        case commands.SetInviting(inviting=inviting):
            return lesson.with_details(inviting=inviting)
        case commands.Reread(table=number, page=page):
            history = lesson.tables[number].history
            if history is None or page is None:
                return lesson.with_details(rereading=None)
            return lesson.with_details(rereading=Rereading(number, len(history.steps), page))
        case commands.Debrief(question=question, revealed=revealed):
            shown = lesson.with_details(debrief=question, debrief_revealed=revealed)
            return shown if lesson.is_over else Refusal("not_over")
        case commands.Reopen():
            return lesson.with_details(put_away=False, reopened=True)
        case _ if lesson.details.put_away:
            return Refusal("put_away")
        case commands.StartAll():
            for number, table in enumerate(lesson.tables):
                lesson = lesson if table.history else gameplay.start(lesson, number, occasion)
            return lesson
        case commands.PauseAll(blank_phones=blank):
            return _at_every_table(lesson, pause, occasion.now).with_details(phones_blanked=blank)
        case commands.ResumeAll():
            return _at_every_table(lesson, resume, occasion.now).with_details(phones_blanked=False)
        case commands.PutAway():
            for number, table in enumerate(lesson.tables):
                lesson = lesson.with_table(number, settings=replace(table.settings, finish_at=None))
            return _at_every_table(lesson, pause, occasion.now).with_details(put_away=True)


def _at_every_table(lesson: Lesson, change: Callable[[History, int], History], now: int) -> Lesson:
    for number, table in enumerate(lesson.tables):
        if table.history:
            lesson = lesson.with_table(number, history=change(table.history, now))
    return lesson
