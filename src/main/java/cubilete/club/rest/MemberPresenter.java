package cubilete.club.rest;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import cubilete.club.member.Member;
import cubilete.club.member.MemberService;
import cubilete.club.member.SignInCookies;
import cubilete.club.roster.Intake;
import cubilete.club.roster.RosterCsv;
import cubilete.club.standings.Result;
import cubilete.platform.json.Json;
import cubilete.platform.json.Page;
import cubilete.platform.json.Presentation;
import cubilete.platform.retry.Answer;
import cubilete.text.Message;
import cubilete.text.Typed;
import jakarta.inject.Singleton;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renders members, their codes and their results. */
@Singleton
public class MemberPresenter {
    record Shown(
            UUID id,
            String name,
            boolean organiser,
            @Nullable String externalId,
            @Nullable String token) {

        Shown(Member member, boolean toOrganiser, @Nullable String token) {
            this(member.id, member.name, member.organiser, toOrganiser ? member.externalId : null, token);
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

    private record ShownRoster(
            List<Enrolled> members,
            List<String> existing,
            List<String> ignoredLines,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Intake.Likeness> alike) {}

    private record ShownMembership(UUID id, String name, Shown member) {}

    private record ShownResult(
            UUID gameId,
            String game,
            String finishedAt,
            boolean recorded,
            boolean won,
            @Nullable Integer total,
            int turns,
            @Nullable Double skill) {}

    public Answer member(Member member, boolean toOrganiser, Presentation how) {
        return show(new Shown(member, toOrganiser, null), how);
    }

    public Answer admitted(MemberService.Admitted admitted, boolean toOrganiser, Presentation how) {
        return show(new Shown(admitted.member(), toOrganiser, admitted.token()), how);
    }

    public Answer joined(MemberService.Admitted admitted, Presentation how) {
        return Answers.at(
                "/clubs/" + admitted.member().clubId + "/members/" + admitted.member().id,
                admitted(admitted, false, how));
    }

    public Answer memberships(List<SignInCookies.Membership> found, Presentation how) {
        var shown = found.stream()
                .map(each -> new ShownMembership(
                        each.club().id,
                        each.club().name,
                        new Shown(
                                each.admitted().member(), false, each.admitted().token())))
                .toList();
        var lines = shown.stream()
                .flatMap(club -> Stream.concat(
                        Stream.of(
                                Message.of("club.view.membership", "name", club.name(), "path", "/clubs/" + club.id())),
                        club.member().lines().stream()))
                .toList();
        return Answers.of(
                how, Map.of("clubs", shown), lines.isEmpty() ? List.of(Message.of("club.view.empty")) : lines);
    }

    public Answer members(Page<Member> page, boolean toOrganiser, Presentation how) {
        return Answers.page(
                how,
                "members",
                page.map(member -> new Shown(member, toOrganiser, null)),
                "club.view.members",
                3,
                (member, language) -> Answers.cells(member.name(), Answers.yes(member.organiser()), member.id()));
    }

    /** Heads the sheet, so that it can be sent as a roster, and returns what adds a row to it. */
    public Consumer<Member> members(Spreadsheet sheet, boolean toOrganiser) {
        sheet.row(RosterCsv.OWN_HEADING.toArray());
        return member -> sheet.row(member.name, member.id, member.organiser, toOrganiser ? member.externalId : null);
    }

    public Answer roster(MemberService.Enrolled enrolled, Presentation how) {
        var members = enrolled.members().stream()
                .map(each -> new Enrolled(
                        each.member().id,
                        each.member().name,
                        each.code().text(),
                        each.code().expiresAt().toString()));
        return roster(enrolled.intake(), members.toList(), List.of(), how);
    }

    public Answer rehearsedRoster(Intake intake, Presentation how) {
        var names = intake.newcomers().stream().map(name -> new Enrolled(null, name, null, null));
        return roster(intake, names.toList(), List.of(Message.of("club.view.dry-run")), how);
    }

    public Answer code(MemberService.Coded coded, Presentation how) {
        var code = coded.code();
        return Answers.of(
                how,
                Json.object()
                        .put("code", code.text())
                        .put("expiresAt", code.expiresAt().toString()),
                List.of(Message.of(
                        code.isRecovery() ? "club.view.recovery-code" : "club.view.code",
                        "name",
                        coded.member().name,
                        "code",
                        code.text(),
                        "time",
                        code.expiresAt().truncatedTo(ChronoUnit.SECONDS))));
    }

    public Answer results(Page<Result> page, Presentation how) {
        var shown = page.map(result -> new ShownResult(
                result.gameId,
                result.kind,
                result.finishedAt.toString(),
                result.recordedDay != null,
                result.wins > 0,
                result.total,
                result.costs.turns(),
                result.costs.skill()));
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

    private static Answer show(Shown member, Presentation how) {
        return Answers.of(how, member, member.lines());
    }

    private static Answer roster(Intake intake, List<Enrolled> members, List<Message> remarks, Presentation how) {
        var lines = new ArrayList<Message>();
        if (!intake.existing().isEmpty()) {
            lines.add(Message.of("club.view.existing", "names", intake.existing()));
        }
        intake.ignoredLines().forEach(line -> lines.add(Message.of("club.view.ignored", "text", Typed.excerpt(line))));
        intake.alike()
                .forEach(
                        each -> lines.add(Message.of("club.view.alike", "name", each.name(), "member", each.member())));
        lines.addAll(remarks);
        return Answers.of(
                how,
                new ShownRoster(members, intake.existing(), intake.ignoredLines(), intake.alike()),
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
