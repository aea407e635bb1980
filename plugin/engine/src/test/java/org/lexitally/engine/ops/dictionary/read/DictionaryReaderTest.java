package org.lexitally.engine.ops.dictionary.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lexitally.engine.Typed;
import org.lexitally.engine.api.Run;
import org.lexitally.engine.api.Settings;
import org.lexitally.engine.dictionary.DictionaryTable;
import org.lexitally.engine.dictionary.io.ReadingSettings;
import org.lexitally.engine.dictionary.io.Rows;
import org.lexitally.engine.file.TextFile;

class DictionaryReaderTest {
    private static DictionaryReader.Source source(String name, String content, Settings own) {
        return new DictionaryReader.Source(name, Typed.file(name, content).opener(), own);
    }

    @Test
    void theSettingsOfAFileOverruleThoseOfTheRunEvenWhereTheyAreBlank() {
        Settings own = Settings.DEFAULTS
                .with(DictionaryReader.LANGUAGE, "")
                .with(ReadingSettings.CATEGORY_NAMES, List.of(" "));
        Run.Result result = Run.of(DictionaryReader.OPERATION)
                .with(
                        DictionaryReader.FILES,
                        List.of(source("a.txt", "glad\nmerry", Settings.DEFAULTS), source("b.txt", "blij\nfris", own)))
                .with(DictionaryReader.LANGUAGE, "English")
                .with(ReadingSettings.CATEGORY_NAMES, List.of(" joy "))
                .execute();

        assertThat(Rows.of(DictionaryTable.read(result.table(DictionaryTable.OUTPUT), warning -> {})))
                .containsExactly("en joy: glad", "en joy: merry", "b: blij", "b: fris");
        assertThat(result.notes().get(0)).startsWith("4 entries in 2 categories");
    }

    @Test
    void aFileThatCannotBeUnpackedIsClosedAgain() {
        int[] open = {0};
        TextFile.Opener opener = () -> {
            open[0]++;
            return new ByteArrayInputStream(new byte[] {'n', 'o', 't'}) {
                @Override
                public void close() {
                    open[0]--;
                }
            };
        };
        Run run = Run.of(DictionaryReader.OPERATION)
                .with(
                        DictionaryReader.FILES,
                        List.of(new DictionaryReader.Source("a.txt.gz", opener, Settings.DEFAULTS)));

        assertThatThrownBy(run::execute).hasMessageContaining("a.txt.gz cannot be unpacked");
        assertThat(open[0]).isZero();
    }
}
