# The public API. __init__.py reads this file, and imports each name on first use.

from .disjoint.counting import SetCount as SetCount, count_disjoint_sets as count_disjoint_sets
from .disjoint.network import disjoint_graph as disjoint_graph
from .disjoint.search import (
    DisjointSearch as DisjointSearch,
    DisjointSet as DisjointSet,
    disjoint_sets as disjoint_sets,
)
from .errors import WordleGraphError as WordleGraphError
from .export.charts import plot_stats as plot_stats
from .export.extension import write_extension as write_extension
from .export.graph_picture import plot_rows as plot_rows
from .export.pages import league_page as league_page, review_page as review_page
from .export.site import serve_site as serve_site, write_site as write_site
from .game.game import Game as Game
from .graph.candidates import (
    candidates_cypher as candidates_cypher,
    candidates_in_graph as candidates_in_graph,
)
from .graph.catalog import loaded_lists as loaded_lists, stored_list as stored_list
from .graph.connect import connect as connect
from .graph.course import check_lesson as check_lesson, lessons as lessons
from .graph.load import load as load
from .graph.local_server import LocalServer as LocalServer
from .graph.models import unload as unload
from .graph.queries import (
    ladder_in_graph as ladder_in_graph,
    query as query,
    query_cypher as query_cypher,
    score_in_graph as score_in_graph,
    stream_query as stream_query,
)
from .graph.write_back import (
    write_difficulty as write_difficulty,
    write_games as write_games,
    write_league as write_league,
    write_network as write_network,
    write_openers as write_openers,
    write_puzzles as write_puzzles,
    write_sets as write_sets,
    write_strategy as write_strategy,
)
from .ladders.network import (
    NetworkSummary as NetworkSummary,
    network_summary as network_summary,
    save_network as save_network,
    word_network as word_network,
)
from .ladders.search import Ladder as Ladder, all_ladders as all_ladders, ladder as ladder
from .league.standings import league_of as league_of
from .league.store import (
    add_result as add_result,
    forget_player as forget_player,
    import_league as import_league,
    league_results as league_results,
    remove_result as remove_result,
    rename_player as rename_player,
)
from .lists import WordList as WordList, bundled_list as bundled_list, read_list as read_list
from .lists.familiar import (
    familiar_list as familiar_list,
    familiar_words as familiar_words,
)
from .lists.weights_file import read_weights as read_weights
from .past.answers import PastAnswers as PastAnswers, past_answers as past_answers
from .past.importing import import_past as import_past
from .past.model import dated_list as dated_list
from .past.updating import update_past as update_past
from .record.games import (
    finished_game as finished_game,
    last_game as last_game,
    record_game as record_game,
    recorded_games as recorded_games,
    start_game as start_game,
)
from .record.history import History as History
from .record.importing import import_games as import_games
from .record.stats import Stats as Stats, player_stats as player_stats
from .reviews.grades import Grade as Grade, Review as Review
from .reviews.grading import review as review, review_game as review_game
from .reviews.turns import TurnGrade as TurnGrade, review_boards as review_boards
from .reviews.verdict import Verdict as Verdict, verdict as verdict
from .rules import (
    Clue as Clue,
    ContradictionError as ContradictionError,
    Letters as Letters,
    Pattern as Pattern,
    Rules as Rules,
    Spelling as Spelling,
    hard_mode_breach as hard_mode_breach,
    parse_clue as parse_clue,
    parse_clues as parse_clues,
    score as score,
)
from .share import (
    Share as Share,
    read_share as read_share,
    share_guesses as share_guesses,
    share_text as share_text,
)
from .solver.absurd import advise_absurd as advise_absurd, shortest_win as shortest_win
from .solver.advice import (
    Advice as Advice,
    Suggestion as Suggestion,
    Tried as Tried,
    advise as advise,
    advise_by_tree as advise_by_tree,
    try_word as try_word,
)
from .solver.boards import (
    advise_boards as advise_boards,
    simulate_boards as simulate_boards,
    try_on_boards as try_on_boards,
)
from .solver.difficulty import difficulty as difficulty
from .solver.fixed_sets import rank_sets as rank_sets
from .solver.openers import rank_openers as rank_openers
from .solver.optimal import Optimum as Optimum, optimal as optimal
from .solver.pairs import rank_pairs as rank_pairs
from .solver.patterns import (
    pattern_matrix as pattern_matrix,
    pattern_of as pattern_of,
    split_words as split_words,
)
from .solver.simulation import (
    simulate as simulate,
    simulate_days as simulate_days,
    weak_spots as weak_spots,
)
from .solver.within import Within as Within, best_within as best_within
from .strategy import (
    Move as Move,
    Record as Record,
    Strategy as Strategy,
    read_strategy as read_strategy,
    save_unless_worse as save_unless_worse,
    verify as verify,
)
