"""The league in a few lines, to paste into the chat."""

from wordle_graph.league.standings import League, Title

PLAYERS_SHOWN = 10
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def league_text(league: League) -> str:
    if not (league.first and league.last):
        return "There are no results for this period."
    lines = [f"Our Wordle league, {league.first} to {league.last}"]
    for row in league.standings[:PLAYERS_SHOWN]:
        line = f"{MEDALS.get(row.place, f'{row.place}.')} {row.player} {row.rating:+z.2f}"
        line += f", won {row.won:,} of {row.played:,}"
        lines.append(f"{line}, opens with {row.opener.upper()}" if row.opener else line)
    if (others := len(league.standings) - PLAYERS_SHOWN) > 0:
        lines.append(f"and {others:,} more")
    for week in league.weeks[:1]:
        lines.append(f"Week of {week.start.day} {week.start:%B}: {_winners(week)}")
    for month in league.months[:1]:
        lines.append(f"{month.start:%B %Y}: {_winners(month)}")
    return "\n".join(lines)


def _winners(title: Title) -> str:
    return " and ".join(title.winners) + (" so far" if title.so_far else "")
