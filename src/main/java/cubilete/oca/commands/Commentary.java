package cubilete.oca.commands;

import cubilete.engine.EndReason;
import cubilete.engine.Event;
import cubilete.engine.Narrator;
import cubilete.engine.Play;
import cubilete.oca.rules.Board;
import cubilete.oca.rules.Leg;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.Square;
import cubilete.text.Message;
import cubilete.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Tells what happened in a game of Oca. */
public final class Commentary {

    private Commentary() {}

    /** A line for each move, skip or other happening. Starting and finishing add none, unless there is nothing else. */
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
        var event = moment.event();
        var board = moment.game().board();
        if (event instanceof Event.Joined) {
            return Message.of("oca.players", "players", moment.game().table().names());
        } else if (event instanceof OcaEvent.Rolled rolled) {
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
                    named(board, skipped.square(), "oca.square-in-passing"));
        }
        return isWin(event)
                ? Message.of(
                        "oca.won", "player", moment.game().table().winners().get(0))
                : Narrator.tell(event);
    }

    /** A square by its number, and its name if it has one. */
    public static Message place(Board board, int number) {
        return named(board, number, "oca.named-square");
    }

    private static Message named(Board board, int number, String key) {
        var name = board.square(number).map(Square::name).orElse("");
        return name.isEmpty() ? number(number) : Message.of(key, "square", number, "name", name);
    }

    private static Message line(List<Play.Moment<Oca>> moments) {
        var first = moments.get(0).event();
        if (first instanceof Event.Joined || moments.size() == 1) {
            return sentence(moments.get(moments.size() - 1));
        }
        var sentences =
                new ArrayList<>(moments.stream().map(Commentary::sentence).toList());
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
        return event instanceof Event.Created || event instanceof Event.Started || event instanceof Event.Finished;
    }

    private static boolean isWin(Event event) {
        return event instanceof Event.Finished finished && finished.reason() == EndReason.COMPLETED;
    }

    private static Message leg(Board board, String player, Leg leg) {
        var to = switch (leg.cause()) {
            case ADVANCE, BOUNCE, REPEAT -> landing(board, leg.to());
            case JUMP, OPENING, PRANK, BLOCKED -> number(leg.to());
        };
        return Message.of("oca.leg." + Words.of(leg.cause()), "player", player, "from", number(leg.from()), "to", to);
    }

    /** A square whose effect applies. One that a piece jumps from goes by its name alone: "to The Bridge". */
    private static Message landing(Board board, int number) {
        boolean jumps = board.square(number)
                .filter(square -> square.effect() == Square.Effect.JUMP)
                .isPresent();
        return named(board, number, jumps ? "oca.square-by-name" : "oca.named-square");
    }

    private static Message number(int square) {
        return square == Board.START ? Message.of("oca.start") : Message.of("oca.square", "square", square);
    }
}
