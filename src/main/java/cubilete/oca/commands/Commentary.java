package cubilete.oca.commands;

import static java.util.stream.Collectors.joining;

import cubilete.oca.rules.Board;
import cubilete.oca.rules.Leg;
import cubilete.oca.rules.Oca;
import cubilete.oca.rules.OcaEvent;
import cubilete.oca.rules.Square;
import cubilete.table.EndReason;
import cubilete.table.Event;
import cubilete.table.Narrator;
import cubilete.table.Play;
import cubilete.table.Words;
import java.util.ArrayList;
import java.util.List;

/** Tells what happened in a game of Oca. */
public final class Commentary {

    private Commentary() {}

    /** A line for each move, skip or other happening. Starting and finishing add none, unless there is nothing else. */
    public static String reply(List<Play.Moment<Oca>> moments) {
        var lines = new ArrayList<String>();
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
        return lines.isEmpty() && !moments.isEmpty()
                ? sentence(moments.get(moments.size() - 1))
                : String.join("\n", lines);
    }

    /** One event's share of its line. */
    public static String sentence(Play.Moment<Oca> moment) {
        var event = moment.event();
        var board = moment.game().board();
        if (event instanceof Event.Joined) {
            return "players: " + Words.commas(moment.game().table().names());
        } else if (event instanceof OcaEvent.Rolled rolled) {
            return rolled.player() + " rolls " + Words.commas(rolled.thrown().thrown());
        } else if (event instanceof OcaEvent.Moved moved) {
            return leg(board, moved.player(), moved.leg());
        } else if (event instanceof OcaEvent.Rested rested) {
            return rested.player() + " rests for " + Words.count(rested.turns(), "turn", "turns");
        } else if (event instanceof OcaEvent.Trapped trapped) {
            return trapped.player() + " is trapped";
        } else if (event instanceof OcaEvent.Released released) {
            return released.player() + " is released";
        } else if (event instanceof OcaEvent.Skipped skipped) {
            return skipped.player() + (skipped.reason() == OcaEvent.Wait.REST ? " rests on " : " is trapped on ")
                    + place(board, skipped.square())
                    + (board.square(skipped.square())
                                    .filter(square -> !square.name().isEmpty())
                                    .isPresent()
                            ? ","
                            : "") + " and misses a turn";
        }
        return isWin(event) ? moment.game().table().winners().get(0) + " Wins!!" : Narrator.tell(event);
    }

    /** A square by its number, and its name if it has one. */
    public static String place(Board board, int number) {
        var name = board.square(number).map(Square::name).orElse("");
        return name.isEmpty() ? number(number) : number + ", " + name;
    }

    private static String line(List<Play.Moment<Oca>> moments) {
        var first = moments.get(0).event();
        if (first instanceof Event.Joined) {
            return sentence(moments.get(moments.size() - 1));
        }
        var line = moments.stream().map(Commentary::sentence).collect(joining(". "));
        return first instanceof OcaEvent.Rolled rolled && rolled.rollAgain()
                ? line + ". " + rolled.player() + " rolls again"
                : line;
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

    private static String leg(Board board, String player, Leg leg) {
        var to = number(leg.to());
        return switch (leg.cause()) {
            case ADVANCE -> player + " moves from " + number(leg.from()) + " to " + landing(board, leg.to());
            case BOUNCE -> player + " bounces! " + player + " returns to " + landing(board, leg.to());
            case REPEAT -> player + " moves again and goes to " + landing(board, leg.to());
            case JUMP -> player + " jumps to " + to;
            case OPENING -> player + " goes straight from Start to " + to;
            case PRANK -> "On " + number(leg.from()) + " there is " + player + ", who returns to " + to;
            case BLOCKED -> number(leg.from()) + " is taken, so " + player + " returns to " + to;
        };
    }

    /** A square whose effect applies. One that a piece jumps from goes by its name alone: "to The Bridge". */
    private static String landing(Board board, int number) {
        return board.square(number)
                .filter(square ->
                        square.effect() == Square.Effect.JUMP && !square.name().isEmpty())
                .map(Square::name)
                .orElseGet(() -> place(board, number));
    }

    private static String number(int square) {
        return square == Board.START ? "Start" : String.valueOf(square);
    }
}
