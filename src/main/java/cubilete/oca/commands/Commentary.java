package cubilete.oca.commands;

import cubilete.engine.EndReason;
import cubilete.engine.Event;
import cubilete.engine.Narrator;
import cubilete.engine.Play;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Leg;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.text.Message;
import cubilete.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells what happened in a game of Oca. */
public final class Commentary {

    /** Spanish has a rhyme for a jump between two of these that earns another throw. */
    private static final Map<String, String> RHYMES =
            Map.of("The Goose", "oca.rhyme.goose", "The Bridge", "oca.rhyme.bridge", "The Dice", "oca.rhyme.dice");

    private Commentary() {}

    /** A line for each move, skip or other happening. Creating and starting add none, unless there is nothing else. */
    public static Message reply(List<Play.Moment<Oca>> moments) {
        var lines = new ArrayList<Message>();
        for (int start = 0, end; start < moments.size(); start = end) {
            end = start + 1;
            while (end < moments.size()
                    && continuesLine(
                            moments.get(start).event(), moments.get(end).event())) {
                end++;
            }
            if (!isSilent(moments.get(start).event())) {
                lines.add(line(moments.subList(start, end)));
            }
        }
        return lines.isEmpty() && !moments.isEmpty() ? sentence(moments.get(moments.size() - 1)) : Message.lines(lines);
    }

    /** One event's share of its line. */
    public static Message sentence(Play.Moment<Oca> moment) {
        return moment.event() instanceof Event.Joined
                ? Message.of("oca.players", "players", moment.game().table().names())
                : sentence(moment.event(), moment.game().board());
    }

    /** The same, where the players of the moment are not known. */
    public static Message sentence(Event event, Board board) {
        if (event instanceof OcaEvent.Rolled rolled) {
            return Narrator.tell(rolled.player(), rolled.thrown());
        } else if (event instanceof OcaEvent.Moved moved) {
            return leg(board, moved.player(), moved.leg());
        } else if (event instanceof OcaEvent.Rested rested) {
            return Message.of("oca.rested", "player", rested.player(), "count", rested.turns());
        } else if (event instanceof OcaEvent.Trapped trapped) {
            return Message.of("oca.trapped", "player", trapped.player());
        } else if (event instanceof OcaEvent.Released released) {
            return Message.of("oca.released", "player", released.player());
        } else if (event instanceof OcaEvent.Skipped skipped) {
            return Message.of(
                    skipped.reason() == OcaEvent.Wait.REST ? "oca.skipped-resting" : "oca.skipped-trapped",
                    "player",
                    skipped.player(),
                    "square",
                    SquareNames.inPassing(board, skipped.square()));
        }
        return isWin(event)
                ? Message.of(
                        "oca.won", "player", ((Event.Finished) event).winners().get(0))
                : Narrator.tell(event);
    }

    private static Message line(List<Play.Moment<Oca>> moments) {
        var first = moments.get(0).event();
        if (first instanceof Event.Joined || moments.size() == 1) {
            return sentence(moments.get(moments.size() - 1));
        }
        var sentences =
                new ArrayList<>(moments.stream().map(moment -> sentence(moment)).toList());
        if (first instanceof OcaEvent.Rolled rolled && rolled.rollAgain()) {
            sentences.add(Message.of("oca.rolls-again", "player", rolled.player()));
        }
        return Message.of("join.sentences", "parts", sentences);
    }

    private static boolean continuesLine(Event first, Event next) {
        if (first instanceof OcaEvent.Rolled) {
            return isWin(next) || (next instanceof OcaEvent.Outcome && !(next instanceof OcaEvent.Skipped));
        }
        return first instanceof Event.Joined && next instanceof Event.Joined;
    }

    private static boolean isSilent(Event event) {
        return event instanceof Event.Created || event instanceof Event.Started;
    }

    private static boolean isWin(Event event) {
        return event instanceof Event.Finished finished && finished.reason() == EndReason.COMPLETED;
    }

    private static Message leg(Board board, String player, Leg leg) {
        var to = switch (leg.cause()) {
            case ADVANCE, BOUNCE, REPEAT -> SquareNames.landing(board, leg.to());
            case JUMP, OPENING, PRANK, BLOCKED -> SquareNames.number(leg.to());
        };
        var key = rhyme(board, leg).orElse("oca.leg." + Words.of(leg.cause()));
        return Message.of(key, "player", player, "from", SquareNames.number(leg.from()), "to", to);
    }

    private static Optional<String> rhyme(Board board, Leg leg) {
        return board.square(leg.from())
                .filter(square -> leg.cause() == Leg.Cause.JUMP && square.rollAgain() && leg.to() != board.lastSquare())
                .map(square -> RHYMES.get(square.name()));
    }
}
