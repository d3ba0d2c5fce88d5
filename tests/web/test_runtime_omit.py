"""Leaving named parts out of a file."""

from textwrap import dedent

from tetris.web.runtime.omissions import Omission
from tetris.web.runtime.omit import omit_from_c, omit_from_python


def test_a_table_loses_the_named_entries_and_keeps_its_end():
    source = 'Def a_methods[] = {{"one", f(1, 2), "},"}, {"two", g}, &Three, {0}}; Def b[] = {{"one", f}};'
    omission = Omission("", {"*_methods": "* !two"})
    assert omit_from_c(source, omission) == 'Def a_methods[] = { {"two", g}, {0}}; Def b[] = {{"one", f}};'


def test_only_the_definitions_of_named_functions_are_emptied():
    source = """
        int quiet(int a __attribute__((unused)));
        static inline int quiet_header(void) { return 1; }
        int caller(void) { if (quiet(1)) { never('}'); } }
        __attribute__((cold)) int quiet(int a __attribute__((unused))) { { return 2; } }
        PyStatus quiet_start(void) { work(); }
        void never(void (*callback)(int)) { callback("{"); }
    """
    expected = (
        source.replace("{ { return 2; } }", "{return 0;}")
        .replace("{ work(); }", "{return (PyStatus){0};}")
        .replace('{ callback("{"); }', "{__builtin_trap();}")
    )
    assert omit_from_c(source, Omission("", skipped="quiet*", unreachable="never")) == expected


def test_python_loses_a_named_constant_but_keeps_what_only_falls_back_on_something_gone():
    source = "SLOW = 1 / 0\nKEPT = 2\ndef in_python(): ...\nchosen = len or in_python\nlost = in_python or len"
    exec(omit_from_python(source, "SLOW in_*"), {}, names := {})
    assert names == {"KEPT": 2, "chosen": len}


def test_python_loses_the_named_definitions_and_what_is_made_of_them_but_keeps_its_lines():
    source = dedent("""\
        @staticmethod
        def gone():
            return 1
        made = gone()
        remade = [made]
        class Kept:
            def gone(self): ...
            def spare(self):
                return 2
        def last(): ...
    """)
    exec(omit_from_python(source, "gone Kept.spare"), {}, names := {})
    assert list(names) == ["Kept", "last"]
    assert [hasattr(names["Kept"], name) for name in ("gone", "spare")] == [True, False]
    assert names["last"].__code__.co_firstlineno == 10
