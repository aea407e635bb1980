package org.lexitally.engine.ops.text.transcript;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.lexitally.engine.ops.text.transcript.Readings.read;
import static org.lexitally.engine.ops.text.transcript.Readings.timed;
import static org.lexitally.engine.ops.text.transcript.Readings.turns;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lexitally.engine.api.Run;

class ChatTest {
    private static Run chat(String tiers) {
        return read("@UTF8\n@Begin\n@Participants:\tCHI Target_Child,\n\tMOT Mother\n" + tiers + "\n@End\n");
    }

    @Test
    void mainTiersGoOnOverIndentedLinesAndOtherTiersAreTakenOut() {
        assertThat(timed(chat("""
                *MOT:\twhere is the
                \tred ball ? \u00151500_2750\u0015
                %com:\tpoints at
                \tthe shelf
                *MOT:\tshow me . \u00153000_4000\u0015
                @Comment:\tnoise
                *CHI:\t0 [=! points] .
                *MOT:\tgood !"""))).containsExactly("MOT|1.5|4|where is the red ball? show me.", "MOT|?|?|good!");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "she runned [: ran] [* m] off .=she ran off.",
                "(be)cause it's mi:ne@f , ok +...=because it's mine, ok...",
                "+< &-um (.) &+b &~gaga xxx ball (1.5) +/?=um ball?",
                "<my turn> [>] now &=laughs . [+ bch]=my turn now.",
                "[- nld] 0de hond@s:nld &*MOT:ja 0is weg +//.=hond weg.",
                "Red_Fox has a tooth+brush .=Red Fox has a tooth-brush.",
                "⌈ ↑no ⌉2 °↫w-w↫way° ⇘=no way",
                "<one two> [e] three [^ a remark] .=three."
            })
    void codesLeaveTheWords(String example) {
        int split = example.lastIndexOf('=');
        assertThat(turns(chat("*CHI:\t" + example.substring(0, split))))
                .containsExactly("CHI|" + example.substring(split + 1));
    }

    @Test
    void retracedWordsCountUnlessTheyAreTakenOut() {
        Run run = chat("*CHI:\ta [/] a dog <<is so> [?] bid [: big]> [//] was tall [*] [///] ran .");
        assertThat(turns(run)).containsExactly("CHI|a a dog is so big was tall ran.");
        assertThat(turns(run.with(TranscriptReader.DROP_RETRACINGS, true))).containsExactly("CHI|a dog was ran.");
    }

    @Test
    void emojiStayAndTheMarksOfVoiceGo() {
        assertThat(turns(chat("*CHI:\t☺so☺ °nice°😀 ❤ ."))).containsExactly("CHI|so nice😀 ❤.");
    }

    @Test
    void codesCanBeKept() {
        assertThat(turns(chat("*CHI:\ta [/] a &=laughs (.) dog .").with(TranscriptReader.KEEP_TAGS, true)))
                .containsExactly("CHI|a [/] a &=laughs (.) dog .");
    }

    @Test
    void aListOfSpeakersIsNoFilterAndSaysSo() {
        assertThat(chat("*CHI:\tno .\n*MOT:\tyes .")
                        .with(TranscriptReader.SPEAKERS, List.of("CHI", "FAT"))
                        .execute()
                        .warnings())
                .satisfiesExactly(
                        first -> assertThat(first).isEqualTo("No file has the listed speaker \"FAT\"."),
                        second -> assertThat(second).startsWith("The list of speakers lacks \"MOT\""));
    }

    @Test
    void aLineOfNoTierIsRefused() {
        assertThatThrownBy(chat("CHI:\thello .")::execute)
                .hasMessageStartingWith("a.txt, line 5: a line of CHAT opens");
    }
}
