package cubilete.ops;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** Relays a port on loopback, and cuts connections at the worst moment: the work is done, and its answer is lost. */
final class Cable implements AutoCloseable {

    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();

    private final ServerSocket listener = new ServerSocket(0, 100, LOOPBACK);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger answersToLose = new AtomicInteger();

    Cable(int targetPort) throws IOException {
        threads.execute(() -> {
            while (!listener.isClosed()) {
                connect(targetPort);
            }
        });
    }

    int port() {
        return listener.getLocalPort();
    }

    void lose(int answers) {
        answersToLose.set(answers);
    }

    boolean isWhole() {
        return answersToLose.get() == 0;
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdown();
    }

    private void connect(int targetPort) {
        try {
            var caller = listener.accept();
            try {
                var target = new Socket(LOOPBACK, targetPort);
                threads.execute(() -> relay(caller, target, new AtomicInteger()));
                threads.execute(() -> relay(target, caller, answersToLose));
            } catch (IOException down) {
                caller.close();
            }
        } catch (IOException closed) {
            // The test is over.
        }
    }

    private static void relay(Socket from, Socket to, AtomicInteger toLose) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            var bytes = new byte[16_384];
            int count = from.getInputStream().read(bytes);
            while (count > 0 && toLose.getAndUpdate(left -> Math.max(0, left - 1)) == 0) {
                to.getOutputStream().write(bytes, 0, count);
                count = from.getInputStream().read(bytes);
            }
        } catch (IOException cut) {
            // Closing both ends passes it on.
        }
    }
}
