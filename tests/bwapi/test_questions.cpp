// The adapter's answers, in BWAPI's types.
#include "match.hpp"

BWAPI::Game *BWAPI::BroodwarPtr;

namespace
{

using namespace BWAPI;

void units_are_picked_by_a_query(void **)
{
    Match match("units");
    const BWKB::Adapter &memory = match.bot.memory;
    Unit dragoon = match.add(THEM, "dragoon", 2000, 2500);
    match.add(THEM, "gateway", 3500, 3400)->completed = false;
    match.play(5000);
    match.show(dragoon, false);
    match.play(5010);
    assert_int_equal(memory.count(), 2);
    const std::vector<BWKB::RememberedUnit> army = memory.units(BWKB::Query().army());
    assert_true(army.size() == 1 && army[0].unit == dragoon && army[0].exists && !army[0].visible);
    assert_true(army[0].type == UnitTypes::Protoss_Dragoon &&
                army[0].position == dragoon->position);
    assert_false(memory.units(UnitTypes::Protoss_Gateway).at(0).completed);
    assert_int_equal(memory.count(BWKB::Query().inBase(memory.enemyMain().id)), 1);
    assert_int_equal(memory.count(BWKB::Query().within(Position(2000, 2900), 100)), 0);
    assert_int_equal(memory.count(BWKB::Query().canReach(Position(2000, 2900), 100, 5100)), 1);
    assert_int_equal(memory.total(BWKB::Query().buildings()).minerals, 150);
    assert_false(memory.remembered(&match.units.front()).exists);
    assert_string_equal(memory.error().c_str(), "");
    assert_int_equal(memory.count(BWKB::Query().inBase(memory.base(50).id)), 0);
}

void tech_and_figures_follow_from_sightings(void **)
{
    Match match("tech");
    const BWKB::Adapter &memory = match.bot.memory;
    match.add(THEM, "dragoon");
    match.world.enemy()->levels[UpgradeTypes::Singularity_Charge] = 1;
    match.play(9000);
    const BWKB::Known gateway = memory.known(UnitTypes::Protoss_Gateway);
    assert_true(gateway.everHad && !gateway.everSeen && gateway.item.unit == 160);
    assert_int_equal(memory.startedBy(UnitTypes::Protoss_Gateway), gateway.startedBy);
    assert_int_equal(memory.finishedBy(UnitTypes::Protoss_Gateway, 2), BWKB_NEVER);
    assert_int_equal(memory.hasNow(UpgradeTypes::Singularity_Charge), 1);
    assert_true(memory.known().back().item.upgrade == UpgradeTypes::Singularity_Charge);
    assert_contains(memory.reason(UnitTypes::Protoss_Dragoon).c_str(), "seen at 6:15");
    assert_int_equal(memory.theyLack(UnitTypes::Protoss_Dark_Templar).size(), 3);
    assert_true(memory.weLack(TechTypes::Burrowing).back().item.tech == TechTypes::Burrowing);
    assert_int_equal(memory.enemyStats(UnitTypes::Protoss_Dragoon).air.range, 192);
    assert_int_equal(memory.ourStats(UnitTypes::Protoss_Dragoon).air.range, 128);
    assert_true(memory.ourStats(UnitTypes::Zerg_Zergling).air.type == WeaponTypes::None);
    assert_true(memory.damageToUs(UnitTypes::Protoss_Dragoon, UnitTypes::Zerg_Zergling) == 10);
    assert_true(memory.damageToThem(UnitTypes::Zerg_Zergling, UnitTypes::Protoss_Dragoon) == 4);
    assert_string_equal(memory.error().c_str(), "");
}

void the_three_questions_are_answered(void **)
{
    Match match("three");
    const BWKB::Adapter &memory = match.bot.memory;
    for (int i = 0; i < 12; i++)
        match.add(THEM, "dragoon", 3000 + 40 * i);
    match.add(THEM, "dark templar");
    match.play(9000);
    assert_string_equal(memory.plan(BWKB::Slot::Tech).name.c_str(), "dark_templar_rush");
    assert_contains(memory.evidence("dark_templar_rush").c_str(), "Templar");
    assert_true(memory.chance("dark_templar_rush") == 1);
    assert_true(memory.armyTypes().at(0).type == UnitTypes::Protoss_Dragoon);
    assert_int_equal(memory.armyCount(UnitTypes::Protoss_Dragoon).remembered, 12);
    assert_true(memory.army().supply.low >= 24 && memory.army(12000).supply.estimate > 26);
    assert_true(match.bot.nextUnit == memory.counters().at(0).type);
    assert_false(memory.advice().at(0).tactic.empty());
    assert_string_equal(memory.error().c_str(), "");
    assert_false(memory.holds("dark_templar_rsh"));
    assert_contains(memory.error().c_str(), "dark_templar_rush");
}

void threats_take_positions_and_units(void **)
{
    Match match("threats", BWKB_TERRAN);
    BWKB::Adapter &memory = match.bot.memory;
    Unit bunker = match.add(THEM, "bunker", 2500, 3000);
    match.add(THEM, "marine", 2500, 3060);
    Unit ours = match.add(US, "zergling", 2600, 3000);
    match.play(5000);
    assert_true(memory.setCrew(bunker, 2));
    assert_int_equal(memory.remembered(bunker).crew, 2);
    assert_int_equal(memory.threatAt(BWKB::Layer::Ground, ours->position), 18);
    assert_true(memory.threatsAt(BWKB::Layer::StaticGround, {Positions::None, ours->position}) ==
                std::vector<int>({0, 12}));
    const BWKB::Grid grid = memory.threatGrid(BWKB::Layer::StaticAir);
    assert_true(grid.at(ours->position) == 12 && grid.at(WalkPosition(ours->position)) == 12);
    assert_true(grid.at(Positions::None) == 0 && grid.at(Position(-1, 3000)) == 0);
    const BWKB::Danger danger = memory.danger(ours);
    assert_true(danger.damage == 18 && danger.attackers.at(0).unit == bunker);
    const BWKB::Target distant(UnitTypes::Zerg_Zergling, Position(1800, 3000));
    assert_true(memory.danger(distant).attackers.empty());
    assert_true(memory.dangerBy(distant, 6000).attackers.at(0).type == UnitTypes::Terran_Marine);
    assert_in_range(memory.runBy(distant, {Position(3200, 3100)}, 6).arrivals, 1, 5);
    assert_string_equal(memory.error().c_str(), "");
}

void bases_entrances_and_walls_are_placed(void **)
{
    Match match("places");
    const BWKB::Adapter &memory = match.bot.memory;
    match.play(0);
    match.play(1);
    const BWKB::Base home = memory.ourMain();
    assert_true(home.tile == TilePosition(8, 8) && home.owner == match.world.self());
    assert_true(memory.bases().size() == 3 && memory.base(2).minerals == 9000);
    assert_true(memory.baseAt(Position(500, 500)).id == home.id && !memory.base(3));
    assert_true(memory.nextExpansions().at(0).position == memory.base(2).position);
    assert_true(memory.block(2, UnitTypes::Zerg_Zergling).position.isValid());
    assert_int_equal(memory.groundDistance(home.position, Position(1400, 368)),
                     match.walkOutOfTheMain());
    assert_int_equal(memory.entrances(home.id).at(0).width, 96);
    assert_true(memory.wallCloses(home.id, UnitTypes::Protoss_Dragoon,
                                  {{UnitTypes::Zerg_Hatchery, TilePosition(27, 10)}}));
    assert_false(memory.wallCloses(home.id, UnitTypes::Protoss_Dragoon,
                                   {{UnitTypes::Zerg_Zergling, Position(928, 368)}}));
    assert_false(memory.enemyWallCloses(home.id, UnitTypes::Zerg_Zergling));
    assert_string_equal(memory.error().c_str(), "");
}

void the_next_game_asks_about_this_one(void **)
{
    Match match("history");
    BWKB::Adapter &memory = match.bot.memory;
    match.add(THEM, "dark templar");
    match.play(7000);
    memory.setValue("workers_lost", 4);
    match.bot.onEnd(false);
    match.world.frame = 0;
    match.bot.onStart();
    assert_true(memory.record(10).losses == 1 && memory.pastValue("workers_lost").most == 4);
    assert_true(memory.pastTiming(UnitTypes::Protoss_Dark_Templar).last == 7000 - 750);
    assert_int_equal(memory.pastTiming("dark_templar_rush").count, 1);
    assert_int_equal(memory.pastTiming({UnitTypes::Protoss_Nexus, 2}).count, 0);
    assert_int_equal(memory.timing(UnitTypes::Protoss_Dark_Templar).games, 1);
    assert_true(memory.chanceBy(UnitTypes::Protoss_Gateway, 9000) > 0.5);
    memory.choose("army", {"lings", "hydras"}, {0.9, 0.1});
    assert_true(memory.estimates().at(0).chance > memory.estimates().at(1).chance);
    assert_string_equal(memory.error().c_str(), "");
    assert_string_equal(memory.choose("army", {"lings", "hydras"}, {0.9}).c_str(), "lings");
    assert_contains(memory.error().c_str(), "one prior for each option");
}

void without_a_game_the_answers_are_empty(void **)
{
    const BWKB::Adapter memory;
    assert_true(memory.units().empty() && memory.known().empty() && memory.advice().empty());
    assert_true(memory.plan().name.empty() && memory.counters().empty() && !memory.enemyMain());
    assert_true(memory.evidence("four_pool").empty() && !memory.holds("four_pool"));
    assert_int_equal(memory.threatGrid(BWKB::Layer::Air).at(Position(5, 5)), 0);
    assert_contains(memory.error().c_str(), "onStart()");
}

} // namespace

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_are_picked_by_a_query),
        cmocka_unit_test(tech_and_figures_follow_from_sightings),
        cmocka_unit_test(the_three_questions_are_answered),
        cmocka_unit_test(threats_take_positions_and_units),
        cmocka_unit_test(bases_entrances_and_walls_are_placed),
        cmocka_unit_test(the_next_game_asks_about_this_one),
        cmocka_unit_test(without_a_game_the_answers_are_empty),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
