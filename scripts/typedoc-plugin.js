// Fills the reference from places where a fact is already written, so that no comment has to repeat it.
import { games } from 'tabletop-rules'
import { Comment, Converter, ReflectionKind } from 'typedoc'

const PUBLIC_STATE_FIELDS = ['game', 'version', 'rulesVersion', 'options']

function findInterface(project, name) {
  return project.getReflectionsByKind(ReflectionKind.Interface).find((each) => each.name === name)
}

/** A game's entry point exports each member of the game by name. Its comment is the one in `Game`. */
function describeMembers(project, entry) {
  for (const member of findInterface(project, 'Game').children) {
    const exported = entry.getChildByName(member.name)
    exported.comment = (member.comment ?? member.signatures[0].comment).clone()
  }
}

function describeOptions(type, specs) {
  for (const [name, { description, default: usual }] of Object.entries(specs)) {
    const text = `${description} The default is ${JSON.stringify(usual)}.`
    type.getChildByName(name).comment = new Comment([{ kind: 'text', text }])
  }
}

function hidePrivateFields(project, state) {
  for (const field of state.children.filter(({ name }) => !PUBLIC_STATE_FIELDS.includes(name))) {
    project.removeReflection(field)
  }
}

export function load(app) {
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const { id, optionSpecs, houseRuleSpecs } of Object.values(games)) {
      const typeOf = (suffix) => findInterface(project, id[0].toUpperCase() + id.slice(1) + suffix)
      describeMembers(project, project.getChildByName(id))
      describeOptions(typeOf('Options'), optionSpecs)
      describeOptions(typeOf('HouseRules'), houseRuleSpecs)
      hidePrivateFields(project, typeOf('State'))
    }
  })
}
