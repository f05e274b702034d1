import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest import mock

from generator import headers, java, python
from generator.api import HAND_WRITTEN, read_api

# The second is the layout of 32-bit Windows.
COMPILERS = {8: ["-m64"], 4: ["-m32", "-malign-double"]}


def api_of(declarations):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "bwkb").mkdir()
        Path(folder, "bwkb/bwkb.h").write_text(declarations)
        with mock.patch.object(headers, "INCLUDE", Path(folder)):
            return read_api()


def compile_c(code, *options):
    command = ["cc", f"-I{headers.INCLUDE}", "-ffreestanding", *options, "-xc", "-"]
    source = f'#include <stddef.h>\n#include "bwkb/bwkb.h"\n{code}'
    return subprocess.run(
        command, input=source, text=True, check=True, stdout=subprocess.PIPE
    ).stdout


class RealHeaders(unittest.TestCase):
    api = read_api()

    def test_layouts_and_constants_are_the_compilers(self):
        for pointer_bytes, options in COMPILERS.items():
            claims = [
                f"BWKB_{c.name} == {c.value}" for c in self.api.constants if type(c.value) is int
            ]
            for struct in (struct for struct in self.api.structs.values() if struct.in_c):
                offsets, size = struct.layout(pointer_bytes)
                claims.append(f"sizeof(bwkb_{struct.name}) == {size}")
                claims += [
                    f"offsetof(bwkb_{struct.name}, {n}) == {at}" for n, at in offsets.items()
                ]
            code = "".join(f'_Static_assert({claim}, "{claim}");\n' for claim in claims)
            compile_c(code, "-fsyntax-only", *options)

    def test_nothing_is_left_out(self):
        code = compile_c("", "-E", "-dD")
        inits = {f"{struct.name}_init" for struct in self.api.structs.values() if struct.sized}
        bound = {*self.api.functions, *HAND_WRITTEN, *inits}
        self.assertEqual(set(re.findall(r"\bbwkb_(\w+)\(", code)), bound)
        constants = set(re.findall(r"\bBWKB_(\w+)(?<!_H)\b", code)) - {"API"}
        self.assertEqual(constants, {constant.name for constant in self.api.constants})

    def test_a_reworded_comment_has_changed_no_result(self):
        results = {
            "bool": "ever_had ever_seen rule_holds rule_ruled_out wall_closes enemy_wall_closes",
            "int32_t": "enemy_race has_now known_changes game_frame game_result base_count",
            "void": "see see_many frame_begin set_base set_terrain scout vacate rules_load_text "
            "checkpoint game_end record_effect see_tiles rule_check game_write_trace",
        }
        for result, names in results.items():
            for name in names.split():
                self.assertEqual(self.api.functions[name].result, (result, False), name)
        for name in "game_events", "missing", "questions", "rule_explain":
            self.assertTrue(self.api.functions[name].result[1], name)
        lists = {"warnings", "items", "rules", "known", "bases", "units", "advice", "attackers"}
        self.assertLessEqual(lists, {listing.name for listing in self.api.listings})


class NewDeclarations(unittest.TestCase):
    def test_a_new_function_is_typed_and_documented_in_both_languages(self):
        api = api_of("""
/** A drop. */
typedef struct bwkb_drop {
    uint32_t size;
    int32_t from, landed_at; /**< Frames. */
    int32_t escorted;        /**< 1 if it has an escort. */
} bwkb_drop;
/** Writes the drops <b> near BWKB_SELF. */
BWKB_API int32_t bwkb_drops_near(int32_t *out_count, bwkb_drop *out, int32_t capacity,
                                 bwkb_game *game, const int32_t *xy, int32_t count);""")
        module, classes = python.Writer(api).module(), java.Writer(api).classes()
        compile(module, "_api.py", "exec")
        self.assertIn("def drops_near(self, xy: _typing.Iterable[int]) -> list[Drop]:", module)
        self.assertIn("from_: int", module)
        self.assertIn("public List<Drop> dropsNear(int[] xy)", classes["BwkbGame"])
        self.assertIn("Writes the drops &lt;b&gt; near SELF.", classes["BwkbGame"])
        self.assertIn("public boolean escorted;", classes["Drop"])

    def test_what_cannot_be_bound_safely_is_refused_with_its_line(self):
        for declaration, cause in {
            "/** Maybe. */ \nBWKB_API int32_t bwkb_f(bwkb *kb);": "start the comment",
            "\nBWKB_API void bwkb_f(bwkb *kb, const int32_t *ids);": "`count` must follow",
            "\nBWKB_API void bwkb_f(bwkb *kb, int32_t *id);": "name the output",
            "\nBWKB_API void bwkb_f(bwkb *kb, size_t n);": "do not know the type",
            "\ntypedef struct bwkb_s { const int32_t *ids; } bwkb_s;": "s.ids must be",
        }.items():
            with self.assertRaisesRegex(headers.HeaderError, f"bwkb.h:2: .*{cause}"):
                api_of(declaration)


unittest.main()
