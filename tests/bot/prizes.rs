//! Roles for winners, which must give no one a power.

use crate::scene::Scene;
use fake::{BOT_ROLE, Role, eventually, permission};

pub const STAR: u64 = 71;
const MODERATORS: u64 = 72;

/// The admin and the bot can both give the role `star`.
pub async fn with_a_badge() -> Scene {
    let mut s = Scene::new().await;
    let moderators = Role {
        permissions: permission::MANAGE_ROLES,
        position: 3,
        ..Role::badge(MODERATORS, "moderators")
    };
    s.add_role(s.channel(), Role::badge(STAR, "star"));
    s.add_role(s.channel(), moderators);
    s.let_bot_manage_roles(s.channel(), true);
    s.admin = s.admin.with_role(MODERATORS);
    s
}

#[tokio::test]
async fn a_role_is_taken_only_if_it_is_a_badge_that_both_the_asker_and_the_bot_can_give() {
    let s = with_a_badge().await;
    let here = s.channel();
    let roles = [
        Role {
            position: 4,
            ..Role::badge(81, "high")
        },
        Role {
            position: 3,
            ..Role::badge(70, "level")
        },
        Role {
            permissions: permission::MANAGE_EVENTS,
            ..Role::badge(82, "strong")
        },
        Role {
            permissions: 1 << 60,
            ..Role::badge(83, "newfangled")
        },
        Role::badge(84, "key"),
        Role {
            position: 6,
            ..Role::badge(85, "top")
        },
    ];
    roles.into_iter().for_each(|role| s.add_role(here, role));
    s.allow_role(s.new_channel(here), 84, permission::VIEW_CHANNEL);
    // In a channel, this bit is only Manage Permissions.
    let lowly = s
        .ada
        .with_permissions(permission::MANAGE_GUILD | permission::MANAGE_ROLES)
        .with_role(81);
    let owner = s.ben.with_permissions(permission::ADMINISTRATOR);
    s.make_owner(&owner);
    for (asker, role, why) in [
        (&s.admin, "everyone", "ordinary role"),
        (&s.admin, "tictactoe", "ordinary role"),
        (&s.admin, "high", "by hand"),
        (&s.admin, "level", "by hand"),
        (&s.admin, "moderators", "by hand"),
        (&lowly, "star", "by hand"),
        (&s.admin, "strong", "only a badge"),
        (&s.admin, "newfangled", "only a badge"),
        (&owner, "key", "only a badge"),
        (&owner, "top", "my own role"),
    ] {
        for command in ["/ttt tournament prize", "/ttt-admin settings champion"] {
            s.refused(asker.types(&format!("{command}:{role}")), why)
                .await;
        }
    }
    s.admin
        .types("/ttt-admin settings")
        .await
        .private()
        .says("**Champion's role:** off");
    let settings = s
        .admin
        .types("/ttt-admin settings champion:star")
        .await
        .private();
    let page = s
        .admin
        .selects(settings.says("<@&71>"), 0, &["champion"])
        .await
        .updated();
    s.refused(s.admin.selects(&page, 1, &["82"]), "only a badge")
        .await;

    s.admin
        .types("/ttt-admin check")
        .await
        .private()
        .says("every permission");
    s.change_role(here, BOT_ROLE, |role| role.permissions = 0);
    s.admin
        .types("/ttt-admin check")
        .await
        .private()
        .says("**Manage Roles**");
    s.delete_role(here, STAR);
    s.database
        .until_none("SELECT id FROM servers WHERE settings LIKE '%champion%'")
        .await;
}

#[tokio::test]
async fn a_prize_moves_from_the_last_winner_alone_and_is_checked_again() {
    let s = with_a_badge().await;
    let (Scene { ada, ben, cleo, .. }, here) = (&s, s.channel());
    s.change_role(here, STAR, |role| role.holders.push(cleo.id));
    let night = async |winner, loser, meanwhile: &dyn Fn()| {
        let message = s
            .tournament("format:knockout prize:star", &[winner, loser])
            .await;
        meanwhile();
        s.sweeps(winner, loser, &message).await;
        s.until_posted(here, |end| {
            end.id > message.id && end.content.contains("win the tournament")
        })
        .await;
    };
    for (winner, loser) in [(ada, ben), (ben, ada)] {
        night(winner, loser, &|| ()).await;
        eventually("the prize", || {
            s.holders(here, STAR) == [cleo.id, winner.id]
        })
        .await;
    }
    night(ada, ben, &|| s.let_bot_manage_roles(here, false)).await;
    s.until_posted(here, |it| {
        it.content.contains("the prize. I need **Manage Roles**")
    })
    .await;
    s.let_bot_manage_roles(here, true);
    night(ada, ben, &|| {
        s.change_role(here, STAR, |role| {
            role.permissions = permission::ADMINISTRATOR
        })
    })
    .await;
    s.until_posted(here, |it| {
        it.content
            .contains("the prize. A winner's role must be only a badge")
    })
    .await;
    assert_eq!(s.holders(here, STAR), [cleo.id, ben.id]);
}

#[tokio::test]
async fn where_a_channel_is_hidden_from_the_bot_a_role_is_used_only_once_it_is_vouched_for() {
    let mut s = with_a_badge().await;
    let hidden = s.new_hidden_channel(s.channel());
    s.allow_role(hidden, STAR, permission::VIEW_CHANNEL);
    let asked = async |s: &Scene, command| s.refused(s.admin.types(command), "can't check").await;
    let question = asked(&s, "/ttt-admin settings champion:star x:🐱").await;
    let settings = s.admin.types("/ttt-admin settings").await.private();
    settings.says("**Champion's role:** off").says("🐱");
    let page = s.admin.selects(&settings, 0, &["champion"]).await.updated();
    let by_menu = s.admin.selects(&page, 1, &["71"]).await.updated();
    assert_eq!(by_menu.offers(), ["Use this role"]);

    // The button checks again all that the command did.
    s.change_role(s.channel(), STAR, |role| {
        role.permissions = permission::MANAGE_EVENTS
    });
    s.refused(s.admin.clicks(&question, "Use this role"), "only a badge")
        .await;
    s.change_role(s.channel(), STAR, |role| role.permissions = 0);
    let demoted = s.admin.without_permissions(permission::MANAGE_GUILD);
    s.refused(demoted.clicks(&question, "Use this role"), "Manage Server")
        .await;
    let settings = s.admin.clicks(&question, "Use this role").await.updated();
    settings.says("**Champion's role:** <@&71>");

    s.bot.restart().await;
    let command =
        "/ttt tournament prize:star format:knockout variant:vanishing clock:10m weekly:true";
    let question = asked(&s, command).await;
    assert_eq!(s.database.rows("SELECT id FROM tournaments").await, [""; 0]);
    s.refused(demoted.clicks(&question, "Use this role"), "Manage Events")
        .await;
    let message = s.admin.clicks(&question, "Use this role").await.public();
    for term in [
        "Knockout",
        "Vanishing",
        "10 minutes",
        "Every week",
        "Prize: <@&71>",
    ] {
        message.says(term);
    }
    s.refused(
        s.admin.clicks(&question, "Use this role"),
        &message.id.to_string(),
    )
    .await;

    // serenity also logs what it skips in a large board, which says nothing of channels.
    let large = s.ada.types("/ttt together variant:5x5").await.public();
    s.ada.clicks_at(&large, 0, 0).await.updated();
    s.delete_channel(hidden);
    let settings = s
        .admin
        .types("/ttt-admin settings champion:star")
        .await
        .private();
    settings.says("Settings for this server");
}
