package parlor.server.admin;

import static parlor.server.admin.AdminRouter.PAGE_SIZE;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.NoticeKind;
import parlor.protocol.User;
import parlor.protocol.admin.AuditAction;
import parlor.protocol.admin.PackReview;
import parlor.protocol.admin.ShareForm;
import parlor.protocol.admin.UploadedPack;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.errors.Refusal;
import parlor.server.http.Request;
import parlor.server.messaging.user.UserCommand;
import parlor.server.messaging.user.UserSender;
import parlor.server.notices.NewNotice;
import parlor.server.notices.PendingNotices;
import parlor.server.packs.UploadedPacks;
import parlor.server.text.Text;

import java.util.Objects;
import java.util.UUID;

/** The console's routes for the packs that players have made. */
public record PackAdmin(UploadedPacks packs, GameCatalog games, AuditLog audit, UserSender users) {
    private static final String PACK = "/packs/{pack}";

    public void addTo(AdminRouter router) {
        router.add(
                "GET",
                "/packs",
                (actor, request) -> AdminRouter.page(
                        packs.changedBefore(
                                AdminRouter.cursor(request, Long.MAX_VALUE), PAGE_SIZE + 1),
                        UploadedPack::revision));
        router.add(
                "GET",
                PACK,
                (actor, request) -> audit.act(
                        actor, action -> review(action, packs.lock(request.segment("pack")))));
        router.add("PUT", PACK + "/sharing", change(this::share));
        router.add("DELETE", PACK + "/sharing", change((action, pack, request) -> {
            if (pack.sharedAs() != null) {
                packs.stopSharing(pack);
                log(action, AuditAction.UNSHARE_PACK, pack);
                PendingNotices.add(
                        action.transaction(),
                        NewNotice.withdrawal(pack.owner().id(), topic(pack)),
                        action.now());
            }
        }));
        router.add("DELETE", PACK, change((action, pack, request) -> {
            packs.delete(pack);
            log(action, AuditAction.REMOVE_PACK, pack);
            tell(
                    action,
                    pack,
                    NoticeKind.PACK_REMOVED,
                    "/packs",
                    "The pack “" + Text.isolated(pack.name()) + "”.");
        }));
        router.add("DELETE", PACK + "/photos/{photo}", change(this::removePhoto));
    }

    private interface Change {
        void make(AuditLog.Action action, UploadedPack pack, Request request);
    }

    private AdminRouter.Handler change(Change change) {
        return (actor, request) -> {
            User owner = audit.act(actor, action -> {
                UploadedPack pack = packs.lock(request.segment("pack"));
                change.make(action, pack, request);
                return pack.owner();
            });
            packs.library().reload();
            users.send(owner.id(), new UserCommand.NoticesDue());
            return null;
        };
    }

    /** A pack is private, so a look at it is logged too, though only once in a row. */
    private PackReview review(AuditLog.Action action, UploadedPack pack) {
        boolean justRead = audit.before(Long.MAX_VALUE, 1).stream()
                .anyMatch(last -> Objects.equals(last.by(), action.actor().name())
                        && audit.about(UUID.fromString(pack.id()), 1).contains(last));
        if (!justRead) {
            log(action, AuditAction.READ_PACK, pack);
        }
        return packs.review(pack, isAtAGameWithPacks(action));
    }

    /**
     * A match plays with its own copy of whatever pack was offered at its start, so any may be in
     * use.
     */
    private boolean isAtAGameWithPacks(AuditLog.Action action) {
        return action.transaction()
                .createQuery("""
                SELECT EXISTS (SELECT FROM room_visitor me JOIN room r ON r.id = me.room_id
                    WHERE me.account_id = :admin AND r.status = 'playing' AND r.game = ANY (:games))""")
                .bind("admin", action.actor().account())
                .bindArray(
                        "games",
                        String.class,
                        games.all().stream()
                                .filter(game -> game.packOption().isPresent())
                                .map(HostedGame::id)
                                .toList())
                .mapTo(Boolean.class)
                .one();
    }

    private void share(AuditLog.Action action, UploadedPack pack, Request request) {
        ShareForm form = request.body(ShareForm.class);
        if (form.revision() != pack.revision()) {
            throw new Refusal(
                    "pack_changed",
                    "Its owner has changed this pack since you opened it. Look through it again.");
        } else if (pack.sharedAs() == null) {
            String name = packs.share(pack, requireNonNullElse(form.name(), pack.name()));
            log(action, AuditAction.SHARE_PACK, pack);
            tell(action, pack, NoticeKind.PACK_SHARED, "/packs/" + pack.id(), name);
        }
    }

    private void removePhoto(AuditLog.Action action, UploadedPack pack, Request request) {
        String photo = request.segment("photo");
        if (packs.review(pack, true).photos().stream()
                .anyMatch(each -> each.id().equals(photo))) {
            packs.deletePhoto(pack, photo);
            log(action, AuditAction.REMOVE_PHOTO, pack);
            tell(
                    action,
                    pack,
                    NoticeKind.PACK_REMOVED,
                    "/packs/" + pack.id(),
                    "A photo in the pack “" + Text.isolated(pack.name()) + "”.");
        }
    }

    private static void log(AuditLog.Action action, AuditAction kind, UploadedPack pack) {
        action.log(
                kind,
                UUID.fromString(pack.id()),
                pack.name(),
                "By " + Text.isolated(pack.owner().name()));
    }

    private static void tell(
            AuditLog.Action action,
            UploadedPack pack,
            NoticeKind kind,
            String path,
            String detail) {
        PendingNotices.add(
                action.transaction(),
                NewNotice.ofModeration(
                        pack.owner().id(),
                        kind == NoticeKind.PACK_REMOVED ? "removal from " + pack.id() : topic(pack),
                        kind,
                        path,
                        detail,
                        null),
                action.now());
    }

    private static String topic(UploadedPack pack) {
        return "pack " + pack.id();
    }
}
