package org.lexitally.engine.internal.csv;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * A number as the bytes of its cell and a comma. Scores repeat, since 1 of 20 words is 5% in any category, and spelling one costs more
 * than scoring a word. So the latest are kept. Threads may race for a slot, as its value is immutable.
 */
final class Digits {
    /** As in -2.2250738585072014E-308, and a comma. */
    static final int MOST_BYTES = 3 * Long.BYTES + 1;

    private static final int SLOT_BITS = 16;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.nativeOrder());
    private static final Digits[] RECENT = new Digits[1 << SLOT_BITS];

    static {
        Arrays.fill(RECENT, new Digits(0));
    }

    private final long bits;
    private final int length;
    private final long first;
    private final long second;
    private final long third;

    private Digits(double number) {
        byte[] cell = CsvOutput.cell(number).getBytes(StandardCharsets.ISO_8859_1);
        byte[] padded = Arrays.copyOf(cell, MOST_BYTES);
        bits = Double.doubleToRawLongBits(number);
        length = cell.length;
        first = (long) LONGS.get(padded, 0);
        second = (long) LONGS.get(padded, Long.BYTES);
        third = (long) LONGS.get(padded, 2 * Long.BYTES);
    }

    static Digits of(double number) {
        long bits = Double.doubleToRawLongBits(number);
        int slot = (int) (((bits ^ bits >>> Integer.SIZE) * 0x9e3779b97f4a7c15L) >>> (Long.SIZE - SLOT_BITS));
        Digits digits = RECENT[slot];
        if (digits.bits != bits) {
            digits = new Digits(number);
            RECENT[slot] = digits;
        }
        return digits;
    }

    /** Writes the cell where there is room for {@link #MOST_BYTES}, and returns where its comma ends. */
    int write(byte[] into, int at) {
        LONGS.set(into, at + 2 * Long.BYTES, third);
        LONGS.set(into, at + Long.BYTES, second);
        LONGS.set(into, at, first);
        into[at + length] = ',';
        return at + length + 1;
    }
}
