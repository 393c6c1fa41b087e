-- No table of the game changes. From this format on, the migrations are listed in `tictactoe_migrations`, which leaves
-- sqlx's usual list to a host that shares the database. `schema.rs` moves the earlier ones there.
SELECT 1;
