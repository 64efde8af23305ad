package cubilete.platform.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import cubilete.platform.db.DatabaseCredentials;
import cubilete.testing.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.stream.IntStream;

/** The largest requests that the rules allow. */
final class Outsize {

    static final String BOTS = "{\"bots\": [" + "\"easy\", ".repeat(19) + "\"easy\"], \"rules\": " + resting("") + "}";

    private Outsize() {}

    /** Forty letters of four bytes each. */
    static String name(int number) {
        return Character.toString(0x1F400 + number).repeat(40);
    }

    /** Nearly every turn is missed, so a game runs to its limit of events. */
    static String resting(String squareName) {
        var named = squareName.isEmpty() ? "" : ", \"name\": \"" + squareName + "\"";
        return IntStream.rangeClosed(1, 62)
                .mapToObj(square -> "{\"square\": " + square + ", \"effect\": \"rest\", \"turns\": 99" + named + "}")
                .collect(joining(
                        ", ", "{\"preset\": \"basic\", \"diceCount\": 1, \"dieFaces\": 2, \"squares\": [", "]}"));
    }

    /** An Oca table of twenty computer players with long names, whose start plays the whole game. */
    static String table(Caller caller, String squareName) {
        var game = caller.create("/oca", "{\"rules\": " + resting(squareName) + "}");
        IntStream.range(0, 20)
                .forEach(seat ->
                        caller.require(game + "/players", "{\"bot\": \"easy\", \"name\": \"" + name(seat) + "\"}"));
        return game;
    }

    /** A Generala game of throws that were all taken back. Nothing else makes its log long. */
    static String undoneGame(Caller caller, DatabaseCredentials database) {
        var game = caller.create("/generala", "{}");
        caller.require(game + "/roll", "");
        caller.require(game + "/undo", "");
        TestDatabase.execute(database, """
                insert into events
                select game_id, seq + n, seq + n, replace(replace(replace(body,
                    '"seq":' || seq, '"seq":' || seq + n), '"firstSeq":4', '"firstSeq":' || 4 + n), '"lastSeq":4', '"lastSeq":' || 4 + n)
                from events, generate_series(2, 19846, 2) n where game_id = '%1$s' and seq > 3;
                update games set version = 19851 where id = '%1$s'""".formatted(game.substring("/generala/".length())));
        return game;
    }

    /** Asks, and never reads the answer. */
    static Socket deaf(Caller caller, String head, String body) throws IOException {
        var socket = new Socket();
        socket.setReceiveBufferSize(1_024);
        socket.connect(new InetSocketAddress(
                InetAddress.getLoopbackAddress(), caller.replica().port()));
        socket.getOutputStream()
                .write((head + "\r\nHost: localhost\r\nX-Forwarded-For: " + caller.address() + "\r\n\r\n" + body)
                        .getBytes(UTF_8));
        return socket;
    }

    static Socket deafRepeat(Caller caller, String key) throws IOException {
        return deaf(
                caller, "POST /oca HTTP/1.1\r\nIdempotency-Key: " + key + "\r\nContent-Length: " + BOTS.length(), BOTS);
    }

    static Socket stalledUpload(Caller caller) throws IOException {
        return deaf(caller, "POST /oca HTTP/1.1\r\nContent-Length: 250001", " ".repeat(250_000));
    }
}
