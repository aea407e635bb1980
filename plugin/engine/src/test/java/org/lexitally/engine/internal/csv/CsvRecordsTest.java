package org.lexitally.engine.internal.csv;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.StringReader;
import org.junit.jupiter.api.Test;

class CsvRecordsTest {
    @Test
    void aLackOfMemoryIsNotBlamedOnAQuoteMark() {
        var text = new StringReader("") {
            @Override
            public int read(char[] buffer, int offset, int length) {
                throw new OutOfMemoryError();
            }
        };
        assertThatThrownBy(() -> CsvRecords.read("a.csv", text, Dialect.of(',', ""), 0, fields -> {}))
                .isInstanceOf(OutOfMemoryError.class);
    }
}
