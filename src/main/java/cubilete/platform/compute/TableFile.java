package cubilete.platform.compute;

import cubilete.platform.limits.Budget;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;

/** Rows of numbers in a temporary file, which goes when it is closed or the process ends. */
public final class TableFile implements AutoCloseable {

    private final FileChannel file;

    /** Where each row begins, and last where the file ends. */
    private final int[] starts;

    private TableFile(FileChannel file, int[] starts) {
        this.file = file;
        this.starts = starts;
    }

    public static TableFile write(int rowCount, IntFunction<float[]> rows) throws IOException {
        var path = Files.createTempFile("cubilete", ".table");
        var table = new TableFile(
                FileChannel.open(
                        path, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE),
                new int[rowCount + 1]);
        try {
            for (int index = 0; index < rowCount; index++) {
                table.append(index, rows.apply(index));
            }
            return table;
        } catch (IOException e) {
            table.close();
            throw e;
        }
    }

    public int bytes() {
        return starts[starts.length - 1];
    }

    /** For one thread. It reads a row when that is first asked for, and keeps it, which the budget is told of. */
    public IntFunction<float[]> reader(Budget budget) {
        var known = new HashMap<Integer, float[]>();
        var kept = new AtomicLong();
        return row -> known.computeIfAbsent(row, index -> {
            budget.hold(kept.addAndGet((long) starts[index + 1] - starts[index]));
            return read(index);
        });
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void append(int index, float[] row) throws IOException {
        var bytes = ByteBuffer.allocate(row.length * Float.BYTES);
        bytes.asFloatBuffer().put(row);
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
        starts[index + 1] = starts[index] + bytes.capacity();
    }

    private float[] read(int index) {
        var bytes = ByteBuffer.allocate(starts[index + 1] - starts[index]);
        try {
            while (bytes.hasRemaining()) {
                if (file.read(bytes, (long) starts[index] + bytes.position()) < 0) {
                    throw new EOFException();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var row = new float[bytes.capacity() / Float.BYTES];
        bytes.flip().asFloatBuffer().get(row);
        return row;
    }
}
