"""The examiner's words, and the instructor's."""

#: What costs marks: its name on the results, and what to do about it.
FAULTS = {
    "fault_wide": ("Off the middle of rings", "Line up early, and then leave the controls alone."),
    "fault_missed": ("Missed rings", "Follow the yellow arrow, and act on each prompt at once."),
    "fault_slow": ("Slow", "Begin each step as soon as it is given."),
    "fault_breaks": ("Holds that were broken", "Make small corrections, and wait for each to work."),
    "fault_bands": ("Outside the limits", "Glance at the instruments between corrections."),
    "fault_hard": ("A hard touchdown", "Ease back just above the ground, and wait."),
    "fault_off_centre": ("Off the centre line", "Line up while you are still far out."),
    "fault_short": ("Short of the mark", "Keep some power on until you are over the strip."),
    "fault_long": ("Beyond the mark", "Come in at the right speed, and close the throttle sooner."),
    "fault_wrong_figure": ("The wrong figure", "Read the prompt before you press."),
    "fault_zeros": ("Figures that scored zero", "Hold each move until the caller gives the next."),
    "fault_judges": ("The judges' deductions", "Answer each call at once, and do not let go early."),
    "fault_aim": ("Rounds that missed", "Get close, and fire short bursts at the green mark."),
    "fault_damage": ("Damage to your aircraft", "Keep turning while you are shot at."),
}
#: For each action that the instructor may ask for: what it does, and how a finger does it.
PROMPTS = {
    "stick_x-": ("to turn left", "Drag left"),
    "stick_x+": ("to turn right", "Drag right"),
    "stick_y-": ("to raise the nose", "Drag down"),
    "stick_y+": ("to lower the nose", "Drag up"),
    "throttle_rate+": ("for more power", "Lever up"),
    "throttle_rate-": ("for less power", "Lever down"),
    "flaps_down": ("for more flap", "Flaps"),
    "flaps_up": ("for less flap", "Flaps"),
    "brake": ("to stop", "Brakes"),
    "fire": ("to fire", "Fire"),
    "bank_left": ("to bank left", "L"),
    "bank_right": ("to bank right", "R"),
    "pitch_up": ("to climb", "U"),
    "pitch_down": ("to descend", "D"),
}

AIRBRAKES = {"flaps_down": "for more airbrake", "flaps_up": "for less airbrake"}

MESSAGES = {
    "step": "{number} of {total}",
    "hold_for": "Hold it: {seconds}",
    "band_height": "{low:length} to {high:length} above the ground",
    "band_altitude": "Altitude {low:length} to {high:length}",
    "band_speed": "{low:speed} to {high:speed}",
    "band_heading": "Heading {middle:03.0f}°",
    "band_climb": "Climb at {low:+g} to {high:+g} m/s",
    "band_aoa": "Nose {low:g}° above the path",
    "step_perfect": "Perfect!  +{points}",
    "step_good": "Good  +{points}",
    "step_fair": "That will do  +{points}",
    "missed_left": "Missed: it was to your left",
    "missed_right": "Missed: it was to your right",
    "missed_above": "Missed: it was above you",
    "missed_below": "Missed: it was below you",
    "not_that_figure": "Not that one: fly the {figure}",
    "engine_failure": "Engine failure! Keep your speed",
    "watch_me": "The instructor has control",
    "lesson_passed": "Lesson passed",
    "lesson_failed": "Too few points",
    "took_too_long": "That step took too long",
    "off_the_strip": "You landed off the strip",
    "no_such_figure": "There is no maneuver named {name}",
}
