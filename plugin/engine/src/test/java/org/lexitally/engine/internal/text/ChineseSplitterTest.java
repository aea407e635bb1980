package org.lexitally.engine.internal.text;

import static org.assertj.core.api.Assertions.assertThat;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.PublicData;

/** The reference is ICU's own word iterator. */
class ChineseSplitterTest {
    private static final String COMMON = "我们你他的了不是很好想说看中华人民共和国学生活动物理发展开心情感觉得到高兴奋斗争取消息事实现在家长大小时间问题國們說愛";

    private final ChineseSplitter splitter = new ChineseSplitter();
    private final BreakIterator reference = BreakIterator.getWordInstance(ULocale.ROOT);

    private void assertSameWords(String run) {
        List<Integer> expected = new ArrayList<>();
        reference.setText(run);
        for (int end = reference.next(); end != BreakIterator.DONE; end = reference.next()) {
            expected.add(end);
        }
        splitter.split(("x" + run).toCharArray(), 1, run.length());
        List<Integer> ends = new ArrayList<>();
        for (int at = 0; at < run.length(); ends.add(at)) {
            at = splitter.applyAsInt(at);
        }
        assertThat(ends).as(run).isEqualTo(expected);
    }

    @Test
    void randomRunsOfCommonAndRareCharactersAreSplitAsByIcu() {
        var random = new Random(21);
        for (int run = 0; run < 5000; run++) {
            var text = new StringBuilder();
            for (int length = 1 + random.nextInt(40); text.length() < length; ) {
                text.append(
                        random.nextInt(10) == 0
                                ? (char) random.nextInt(0x4e00, 0xa000)
                                : COMMON.charAt(random.nextInt(1 + random.nextInt(COMMON.length()))));
            }
            assertSameWords(text.toString());
        }
    }

    @Test
    void newsAreSplitAsByIcu() throws IOException {
        try (InputStream bytes = new GZIPInputStream(
                Files.newInputStream(PublicData.file("corpora/ntrex/newstest2019-ref.zho-CN.txt.gz")))) {
            List<String> runs = Pattern.compile("[一-鿿]+")
                    .matcher(new String(bytes.readAllBytes(), StandardCharsets.UTF_8))
                    .results()
                    .map(MatchResult::group)
                    .toList();
            assertThat(runs).hasSizeGreaterThan(5000).allSatisfy(this::assertSameWords);
        }
    }

    /** The tokenizer relies on this when it takes such a word as it is written. */
    @Test
    void theUsualCharactersAreLettersThatFoldToThemselves() {
        CharacterTable table = CharacterTable.of(false, true);
        assertThat(IntStream.rangeClosed(0x4e00, 0x9fff)
                        .filter(c -> table.code(c) >>> 16 != CharacterTable.UNSPACED
                                || !table.folding.fold(Character.toString(c)).equals(Character.toString(c))))
                .isEmpty();
    }
}
