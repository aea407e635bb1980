package org.lexitally.engine.internal.ratings;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.ClosedByInterruptException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lexitally.engine.api.Cancel;
import org.lexitally.engine.api.InputException;

/**
 * Takes numbers a row at a time and gives them back a column at a time. The newest rows are in memory. Each full block
 * of rows goes to a temporary file, column after column, so that reading all columns reads the file once.
 */
public final class ValueStore implements AutoCloseable {
    /** 32 MB. */
    private static final int BLOCK_VALUES = 1 << 22;

    private static final int FIRST_ROWS = 64;

    private final double[][] block;
    private final int blockRows;
    private int filled;
    private int storedBlocks;
    private @Nullable Disk disk;

    public ValueStore(int columns) {
        this(columns, Math.max(1, BLOCK_VALUES / columns));
    }

    public ValueStore(int columns, int blockRows) {
        this.blockRows = blockRows;
        block = new double[columns][Math.min(FIRST_ROWS, blockRows)];
    }

    public void add(double[] row) {
        if (filled == blockRows) {
            store();
        } else if (filled == block[0].length) {
            Arrays.setAll(block, column -> Arrays.copyOf(block[column], Math.min(2 * filled, blockRows)));
        }
        for (int column = 0; column < row.length; column++) {
            block[column][filled] = row[column];
        }
        filled++;
    }

    private void store() {
        if (disk == null) {
            disk = new Disk();
        }
        for (double[] column : block) {
            disk.append(column);
        }
        storedBlocks++;
        filled = 0;
    }

    /** The column's value in every row. */
    public double[] column(int column) {
        double[] values = new double[storedBlocks * blockRows + filled];
        for (int stored = 0; stored < storedBlocks; stored++) {
            Objects.requireNonNull(disk).read((long) stored * block.length + column, values, stored * blockRows);
        }
        System.arraycopy(block[column], 0, values, storedBlocks * blockRows, filled);
        return values;
    }

    @Override
    public void close() {
        if (disk != null) {
            disk.close();
        }
    }

    /** Only its owner can read the file, and the system deletes it even if the process is killed. */
    private final class Disk {
        /** Read at each run, because KNIME sets it from its preferences. */
        private final Path folder = Path.of(System.getProperty("java.io.tmpdir"));

        private final ByteBuffer part =
                ByteBuffer.allocate(blockRows * Double.BYTES).order(ByteOrder.nativeOrder());
        private final FileChannel file;

        Disk() {
            try {
                file = FileChannel.open(
                        Files.createTempFile(folder, "lexitally-", ".ratings"),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            } catch (IOException e) {
                throw failure(e);
            }
        }

        void append(double[] values) {
            part.clear().asDoubleBuffer().put(values);
            try {
                while (part.hasRemaining()) {
                    file.write(part);
                }
            } catch (IOException e) {
                throw failure(e);
            }
        }

        void read(long index, double[] values, int from) {
            part.clear();
            try {
                while (part.hasRemaining()) {
                    if (file.read(part, index * part.capacity() + part.position()) < 0) {
                        throw new EOFException("it ends too soon");
                    }
                }
            } catch (IOException e) {
                throw failure(e);
            }
            part.flip().asDoubleBuffer().get(values, from, blockRows);
        }

        void close() {
            try {
                file.close();
            } catch (IOException e) {
                throw failure(e);
            }
        }

        private RuntimeException failure(IOException cause) {
            return cause instanceof ClosedByInterruptException
                    ? Cancel.interrupted()
                    : new InputException("A table of this size needs a temporary file of 8 bytes for each value, and"
                            + " that failed in " + folder + ": " + cause.getMessage()
                            + ". Make room there, or choose another temporary folder.");
        }
    }
}
