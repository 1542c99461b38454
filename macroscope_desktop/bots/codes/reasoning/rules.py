"""All the rules, in the order in which a hint tries them: the simplest first."""

from collections.abc import Callable, Iterator

from macroscope_desktop.bots.codes.reasoning import (
    colour_sums,
    counts,
    neighbours,
    order,
    racks,
    sums,
    suppositions,
    trials,
)
from macroscope_desktop.bots.codes.reasoning.case import Case, Reason

Rule = Callable[[Case], Iterator[Reason]]

# What one answer says by itself, without a look at any mark.
OUTRIGHT: tuple[Rule, ...] = (
    racks.own_tiles,
    counts.where,
    counts.middle,
    counts.none_or_all,
    colour_sums.small_colour_sum,
    sums.small_sum,
    neighbours.gap_limits,
    neighbours.too_many_for_green,
)
# What a child can follow: one look at the pad, and at most one subtraction.
# These solve every puzzle of level 1, so they must cover all that `levels` counts as easy.
EASY: tuple[Rule, ...] = (
    racks.own_tiles,
    counts.where,
    counts.none_or_all,
    counts.middle,
    neighbours.gap_from_known,
    sums.last_number,
    order.twins,
    order.low_to_high,
    neighbours.same_as_known,
    neighbours.different_from_known,
    colour_sums.small_colour_sum,
    racks.tile_found_elsewhere,
    racks.number_used_up,
    counts.all_found,
    counts.just_enough,
    colour_sums.small_rest,
    colour_sums.last_of_colour,
    counts.no_second_copy,
    neighbours.no_step_from_known,
    order.one_of_each,
    sums.small_sum,
    neighbours.gap_limits,
    neighbours.too_many_for_green,
)
HARDER: tuple[Rule, ...] = (
    neighbours.missing_colour,
    racks.guessed_already,
    racks.nowhere_else,
    neighbours.gap_from_choices,
    sums.sum_limits,
    sums.last_two_numbers,
    colour_sums.colour_limits,
    counts.strictly_rising,
    order.rising_chain,
    order.falling_chain,
    neighbours.forced_step,
    neighbours.colour_and_order,
    counts.only_pair,
    sums.few_ways,
    colour_sums.unused_numbers,
    colour_sums.needed_number,
    racks.needed_elsewhere,
    counts.wrong_count,
    sums.wrong_sum,
    colour_sums.wrong_total,
    colour_sums.few_placings,
)
FALLBACKS: tuple[Rule, ...] = (trials.try_one_clue, trials.try_two_clues)

# Everything with one clue is tried first, so that a puzzle of level 2 never cites two.
ONE_CLUE = (*EASY, *HARDER, trials.try_one_clue)
# These are given the facts that follow from two clues together.
TWO_CLUES = (*EASY, *HARDER, suppositions.what_if, trials.try_two_clues)
