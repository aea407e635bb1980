package org.lexitally.engine.ops.text.align;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lexitally.engine.PublicData;
import org.lexitally.engine.api.Settings;

/** WMT22's reference A against system Online-B, with a tenth of the pairs spoilt. */
class MisalignedPairsTest {

    private static List<String> lines(String kind) throws IOException {
        List<String> lines = new ArrayList<>();
        for (String language : List.of("de", "ru", "zh")) {
            Path file = PublicData.file("mt/wmt22/generaltest2022." + language + "-en." + kind + ".en.gz");
            try (InputStream bytes = new GZIPInputStream(Files.newInputStream(file))) {
                new String(bytes.readAllBytes(), StandardCharsets.UTF_8).lines().forEach(lines::add);
            }
        }
        return lines;
    }

    @ParameterizedTest
    @CsvSource({"shuffled, 0.99", "slipped by one line, 0.94"})
    void theyAreFound(String fault, double leastAuc) throws IOException {
        List<String> references = lines("ref.A");
        List<String> translations = lines("hyp.Online-B");
        int size = references.size();
        List<Integer> order = IntStream.range(0, size).boxed().collect(Collectors.toList());
        Collections.shuffle(order, new Random(7));
        List<Integer> spoilt = order.subList(0, size / 10);
        String[] texts = new String[2 * size];
        Arrays.setAll(texts, i -> (i % 2 == 0 ? references : translations).get(i / 2));
        for (int i = 0; i < spoilt.size(); i++) {
            int other = fault.equals("shuffled") ? spoilt.get((i + 1) % spoilt.size()) : (spoilt.get(i) + 1) % size;
            texts[2 * spoilt.get(i) + 1] = translations.get(other);
        }
        double[] similarities = new Checked(Checked.pairs(texts), 300, Settings.DEFAULTS).similarities();
        double wins = 0;
        for (int good : order.subList(spoilt.size(), size)) {
            for (int bad : spoilt) {
                wins += similarities[good] > similarities[bad] ? 1 : similarities[good] == similarities[bad] ? 0.5 : 0;
            }
        }
        double auc = wins / spoilt.size() / (size - spoilt.size());
        System.out.println("AUC where pairs are " + fault + ": " + auc);
        assertThat(auc).isGreaterThanOrEqualTo(leastAuc);
    }
}
