package cubilete.club.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import cubilete.club.Code;
import cubilete.club.Result;
import cubilete.club.roster.Intake;
import cubilete.game.RenderedResponse;
import cubilete.game.access.Principal.Member;
import cubilete.game.view.Presentation;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.text.Message;
import cubilete.text.Typed;
import jakarta.inject.Singleton;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Renders members, their codes and their results. */
@Singleton
public class MemberPresenter {
    record Shown(
            UUID id,
            String name,
            boolean organiser,
            @Nullable String token) {
        Shown(Member member, @Nullable String token) {
            this(member.id(), member.name(), member.organiser(), token);
        }

        List<Message> lines() {
            var who = Message.of(organiser ? "club.view.organiser" : "club.view.member", "name", name, "id", id);
            return token == null
                    ? List.of(who)
                    : List.of(who, Message.of("view.token", "player", name, "token", token));
        }
    }

    private record Enrolled(
            @Nullable UUID id,
            String name,
            @Nullable String code,
            @Nullable String expiresAt) {}

    private record ShownRoster(List<Enrolled> members, List<String> existing, List<String> ignoredLines) {}

    private record ShownResult(
            UUID gameId,
            String game,
            String finishedAt,
            boolean won,
            @Nullable Integer total,
            int turns,
            @Nullable Double skill) {}

    public RenderedResponse member(Member member, @Nullable String token, Presentation how) {
        var shown = new Shown(member, token);
        return Answers.of(how, shown, shown.lines());
    }

    public RenderedResponse joined(Member member, String token, Presentation how) {
        return Answers.at("/clubs/" + member.club() + "/members/" + member.id(), member(member, token, how));
    }

    public RenderedResponse members(Page<Member> page, Presentation how) {
        return Answers.page(
                how,
                "members",
                page.map(member -> new Shown(member, null)),
                "club.view.members",
                3,
                (member, language) -> Answers.cells(member.name(), Answers.yes(member.organiser()), member.id()));
    }

    public RenderedResponse roster(Intake intake, List<Member> members, Map<UUID, Code> codes, Presentation how) {
        var enrolled = members.stream().map(member -> {
            var code = requireNonNull(codes.get(member.id()));
            return new Enrolled(
                    member.id(), member.name(), code.text(), code.expiresAt().toString());
        });
        return roster(intake, enrolled.toList(), List.of(), how);
    }

    public RenderedResponse rehearsedRoster(Intake intake, Presentation how) {
        var names = intake.newcomers().stream().map(name -> new Enrolled(null, name, null, null));
        return roster(intake, names.toList(), List.of(Message.of("club.view.dry-run")), how);
    }

    public RenderedResponse code(Member member, Code code, Presentation how) {
        return Answers.of(
                how,
                Json.object()
                        .put("code", code.text())
                        .put("expiresAt", code.expiresAt().toString()),
                List.of(Message.of(
                        "club.view.code",
                        "name",
                        member.name(),
                        "code",
                        code.text(),
                        "time",
                        code.expiresAt().truncatedTo(ChronoUnit.SECONDS))));
    }

    public RenderedResponse results(Page<Result> page, Presentation how) {
        var shown = page.map(result -> new ShownResult(
                result.gameId(),
                result.kind(),
                result.finishedAt().toString(),
                result.won(),
                result.total(),
                result.turns(),
                result.skill()));
        return Answers.page(
                how,
                "results",
                shown,
                "club.view.results",
                2,
                (result, language) -> Answers.cells(
                        result.finishedAt().substring(0, "2000-01-01".length()),
                        Answers.yes(result.won()),
                        result.total(),
                        result.turns(),
                        result.skill()));
    }

    private static RenderedResponse roster(
            Intake intake, List<Enrolled> members, List<Message> remarks, Presentation how) {
        var lines = new ArrayList<Message>();
        if (!intake.existing().isEmpty()) {
            lines.add(Message.of("club.view.existing", "names", intake.existing()));
        }
        intake.ignoredLines().forEach(line -> lines.add(Message.of("club.view.ignored", "text", Typed.excerpt(line))));
        lines.addAll(remarks);
        return Answers.of(
                how,
                new ShownRoster(members, intake.existing(), intake.ignoredLines()),
                language -> (members.isEmpty()
                                ? ""
                                : Answers.table(
                                        members,
                                        "club.view.roster",
                                        2,
                                        (member, any) -> Answers.cells(member.name(), member.code()),
                                        language))
                        + lines.stream().map(line -> language.say(line) + "\n").collect(joining()));
    }
}
