package org.lexitally.engine.dictionary.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuiltinListTest {

    private static List<String> read(String... files) {
        var list = new BuiltinList();
        List.of(files).forEach(list::read);
        List<String> rows = new ArrayList<>();
        list.byCategory()
                .forEach((category, items) -> items.keySet()
                        .forEach(item -> rows.add(category + ": " + item.text()
                                + (item.condition() == null ? "" : " / " + item.condition()))));
        return rows;
    }

    @Test
    void bracesAndNamesSpellOutEachFormOnce() {
        assertThat(read("+s = {|s}\n+n = {+s|'s}\n# a note\n[a]\ncat+n, {step|}{mum|dad}, cats, $"))
                .containsExactlyInAnyOrder(
                        "a: cat", "a: cats", "a: cat's", "a: stepmum", "a: stepdad", "a: mum", "a: dad", "a: $");
    }

    @Test
    void aContextGivesARowForEachChoice() {
        assertThat(read("[a]\nflat // preceded by: {my|,}\n:), :/ // not preceded by: ~"))
                .containsExactly(
                        "a: flat / preceded by: my",
                        "a: flat / preceded by: ,",
                        "a: :) / not preceded by: :)",
                        "a: :/ / not preceded by: :/");
    }

    @Test
    void bareSpellingsLeaveOutTheExceptionsAndTheFilesOwnWords() {
        assertThat(read("[a]\npeste, și\nbare, except: trad*\n[b]\npește, trăd*, pâine", "[b]\ncafé"))
                .containsExactly("a: peste", "a: și", "b: pește", "b: trăd*", "b: pâine", "b: paine", "b: café");
    }

    @Test
    void aSlipInTheNotationIsRefused() {
        assertThatThrownBy(() -> read("+s = {|s}", "[a]\ncat+s")).hasMessageContaining("+s is not defined");
        assertThatThrownBy(() -> read("[a]\ncat // after: the")).hasMessageContaining("No condition");
    }
}
