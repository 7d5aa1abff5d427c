# Model-written. No lawyer has reviewed it.
format: 1
id: dora-contract
version: "1"
title: DORA contract for ICT services
edition: Regulation (EU) 2022/2554, Articles 28(7) and 30, as applicable from 17 January 2025
description: >-
  What a financial entity's contract for ICT services has to say. The further terms of Article 30(3) are questions until
  the contract mentions critical or important functions; `dora-critical` demands them outright. A clause on the right
  topic is "violated" if it refuses the duty or leaves it to the provider's choice, and "partial" if it is cut down. Not
  checked: that the whole contract is one durable document (Article 30(1)), the derogation for microenterprises, and the
  technical standards on subcontracting. The wording and the examples are model-written.
document_type:
  name: contract for ICT services
  terms: [DORA, ICT, financial entity, service levels, services, provider, supplier, competent authority, subcontractor,
          outsourcing]
parties:
  provider: [Provider, ICT Provider, Service Provider, ICT Third-Party Service Provider, Supplier, Vendor, Contractor]
  financial_entity: [Financial Entity, Customer, Client, Bank, Institution, Insurer, Firm]

requirements:
  - id: services
    title: The services are described
    category: All ICT services
    citation: Art. 30(2)(a)
    severity: medium
    text: The contract describes the ICT services and functions that the provider supplies.
    question: Which services and functions are supplied?
    satisfied_when: They are described, here or in a named schedule or order.
    violated_when: The description is left blank, or the provider may decide what it supplies.
    fix: "The Provider shall supply these ICT services and functions: [describe each in full]."

  - id: locations
    title: Where services and data are
    category: All ICT services
    citation: Art. 30(2)(b)
    severity: high
    text: The contract states the countries or regions where the services are provided and the data is processed and stored.
    question: Where are the services provided, and where is the data processed and stored?
    satisfied_when: The countries or regions are given, here or in a named schedule, for the services and for the data.
    violated_when: The locations are left blank, or may be anywhere that the provider chooses.
    fix: >-
      The Services, including subcontracted ones, are provided from [countries]. Data is processed in [countries] and
      stored in [countries].

  - id: location-changes
    title: Notice of a change of location
    category: All ICT services
    citation: Art. 30(2)(b)
    severity: high
    subject: provider
    text: The provider must notify the financial entity in advance of changing the locations of the services or data.
    question: Is the financial entity told before a location changes?
    satisfied_when: Notice or consent must come before the change.
    violated_when: There is no notice, or it is optional or comes afterwards.
    elements:
      - name: that notice comes before the change
        terms: [advance, prior, before, beforehand, ahead, intend, intention, envisage, plan, planned, propose, consent,
                approval, days notice, months notice, days written notice]
    fix: >-
      The Provider shall give the Financial Entity at least [60] days' written notice before it changes any of those
      locations.
    references: [locations]

  - id: data-protection
    title: Protection of data
    category: All ICT services
    citation: Art. 30(2)(c)
    severity: high
    subject: provider
    text: The provider must protect the availability, authenticity, integrity and confidentiality of the data.
    question: Are all four qualities of the data protected, for personal and other data?
    satisfied_when: The provider must protect all four. Leaving one out is only partly enough.
    violated_when: Protection is disclaimed, optional or left to the financial entity.
    elements:
      - name: availability
        terms: [availability, available]
      - name: authenticity
        terms: [authenticity, authentic, genuine]
      - name: integrity
        terms: [integrity, intact, unaltered]
      - name: confidentiality
        terms: [confidentiality, confidential, secret]
    fix: >-
      The Provider shall protect the availability, authenticity, integrity and confidentiality of the Financial Entity's
      data, personal or not.

  - id: data-return
    title: Access to data, and its return
    category: All ICT services
    citation: Art. 30(2)(d)
    severity: high
    subject: provider
    text: >-
      The provider must let the financial entity access, recover and get back its data if the contract ends or the
      provider fails.
    question: >-
      Can the financial entity get its data back on termination, and if the provider is insolvent, in resolution or
      stops trading?
    satisfied_when: Access, recovery and return in an easily accessible format are ensured in all those cases.
    violated_when: The provider may withhold or delete the data, or return is left to its choice.
    elements:
      - name: the provider's insolvency
        terms: [insolvency, insolvent, bankrupt, bankruptcy, liquidation, winding up, wound up, out of business,
                at any time, at all times]
      - name: the end of the contract
        terms: [terminate, termination, expiry, expire, expiration, end, ends, at any time, at all times]
      - name: an easily accessible format
        terms: [format, machine-readable, readable, CSV, JSON, XML, usable form, accessible form]
      - name: the provider's resolution or end of business
        terms: [resolution, discontinue, discontinuation, discontinuance, cease, cessation, stop, close, closure,
                wind down, winding up, wound up, liquidation, dissolution, out of business, business operations,
                similar event, at any time, at all times, for any reason]
    fix: >-
      If this Agreement ends, or the Provider becomes insolvent, enters resolution or ceases business, the Provider
      shall ensure that the Financial Entity can access, recover and have returned all its data, personal or not, in an
      easily accessible format.

  - id: service-levels
    title: Service levels
    category: All ICT services
    citation: Art. 30(2)(e)
    severity: medium
    text: The contract sets out service levels for the services.
    question: Which service levels apply, and how are they updated?
    satisfied_when: Service levels are described, here or in a named schedule or service level agreement.
    violated_when: There are none, or they do not bind the provider.
    fix: >-
      The Provider shall meet the service levels in [schedule]. Each update or revision shall be agreed and recorded in
      writing.

  - id: incident-assistance
    title: Help with ICT incidents
    category: All ICT services
    citation: Art. 30(2)(f)
    severity: high
    subject: provider
    text: The provider must assist the financial entity when an ICT incident related to the services occurs.
    question: Must the provider help in an incident, free or at a price set beforehand?
    satisfied_when: It must assist, at no additional cost or at a cost that is fixed in advance.
    violated_when: Help is refused or optional, or its price is set afterwards.
    elements:
      - name: that help is free, or priced in advance
        terms: [no additional, no extra, no further, no cost, no charge, without additional, without extra,
                without further, without charge, without cost, free, own cost, own expense, included in,
                covered by the fees, ex-ante, in advance, beforehand, pre-agreed, predetermined, agreed rates,
                rates set out, rates in, rates stated, rates specified, rates listed, rates agreed, fees set out,
                fees in, fees specified, rate card, price list, per hour, fixed]
    fix: >-
      When an ICT incident related to the Services occurs, the Provider shall assist the Financial Entity at no
      additional cost.

  - id: authorities
    title: Cooperation with authorities
    category: All ICT services
    citation: Art. 30(2)(g)
    severity: high
    subject: provider
    text: The provider must cooperate fully with the financial entity's competent authorities and resolution authorities.
    question: Must the provider cooperate fully with supervisors, resolution authorities and those whom they appoint?
    satisfied_when: It must cooperate fully with both kinds of authority.
    violated_when: Cooperation is refused, optional or subject to the provider's approval.
    elements:
      - name: resolution authorities
        terms: [resolution, regulator, any authority, all authorities, the authorities]
      - name: persons whom the authorities appoint
        terms: [appoint, appointee, designate, designee, nominate, nominee, delegate, mandate, authorised, authorized,
                engaged by, instructed by, representative, agent, auditor, adviser, advisor, behalf, acting for,
                third party, person, regulator]
    fix: >-
      The Provider shall cooperate fully with the Financial Entity's competent authorities and resolution authorities,
      and with anyone whom they appoint.

  - id: termination
    title: Termination rights and notice
    category: All ICT services
    citation: Art. 30(2)(h)
    severity: high
    text: The financial entity may terminate the contract on a stated period of notice.
    question: When can the financial entity terminate, and on what notice?
    satisfied_when: It has rights to terminate, and their notice periods are given.
    violated_when: It cannot terminate, or only the provider can.
    elements:
      - name: the period of notice
        terms: [notice, day, days, week, month, immediate, immediately, forthwith]
    fix: >-
      The Financial Entity may terminate this Agreement on [30] days' written notice. The Provider must give at least
      [12] months' notice.

  - id: termination-grounds
    title: The grounds for termination
    category: All ICT services
    citation: Art. 28(7), 30(2)(h)
    severity: high
    text: >-
      The financial entity may terminate the contract for the provider's significant breach, risks to performance, weak
      ICT risk management or obstacles to supervision.
    question: Can the contract be ended on each of the four grounds of Article 28(7)?
    satisfied_when: >-
      All four grounds are given, or Article 28(7) is cited, or the financial entity may terminate without cause.
    violated_when: Termination on one of those grounds is ruled out.
    elements:
      - name: a significant breach
        unless: [28(7), for convenience, without cause, for any reason]
        terms: [breach, violate, violation, infringe, default]
      - name: circumstances that could alter performance
        unless: [28(7), for convenience, without cause, for any reason]
        terms: [circumstances, material change, alter, altering, impair, impediment]
      - name: weaknesses in ICT risk management
        unless: [28(7), for convenience, without cause, for any reason]
        terms: [weakness, weak, deficiency, deficiencies, shortcoming, risk management]
      - name: the authority being unable to supervise
        unless: [28(7), for convenience, without cause, for any reason]
        terms: [supervise, supervision, supervisory, authority, regulator]
    fix: >-
      The Financial Entity may terminate if (a) the Provider significantly breaches the law or this Agreement; (b)
      monitoring reveals circumstances, such as a material change, that could alter performance; (c) the Provider's ICT
      risk management shows weaknesses; or (d) the arrangement stops the competent authority from supervising the
      Financial Entity effectively.
    references: [termination]

  - id: training
    title: Security awareness and training
    category: All ICT services
    citation: Art. 30(2)(i), 13(6)
    severity: medium
    subject: provider
    text: The provider must take part in the financial entity's security awareness programmes and resilience training.
    question: On what conditions does the provider join the financial entity's training?
    satisfied_when: >-
      The conditions of its participation are set out. They may let the provider's own equivalent training count.
    violated_when: Participation is refused outright.
    fix: >-
      On reasonable notice, the Provider's staff who work on the Services shall attend the Financial Entity's ICT
      security awareness programmes and digital operational resilience training.

  - id: subcontracting
    title: Whether subcontracting is allowed
    category: Critical or important functions
    citation: Art. 30(2)(a)
    severity: high
    on_silence: ask
    applies_if: &critical [critical or important, critical and important, critical function, important function]
    applies_unless: &not_critical [services do not support|service does not support ... critical, support no critical]
    text: The contract says whether the provider may subcontract the services, and on what conditions.
    question: >-
      Do the services support a critical or important function? If so, may they be subcontracted, and on what
      conditions?
    satisfied_when: Subcontracting is barred, or is allowed on stated conditions such as notice, consent or the same terms.
    violated_when: The provider may subcontract freely, with no conditions.
    fix: >-
      The Provider may subcontract a material part of the Services only with the Financial Entity's prior written
      consent, on terms that match this Agreement, and remains responsible for it.

  - id: performance-targets
    title: Precise performance targets
    category: Critical or important functions
    citation: Art. 30(3)(a)
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    text: The service levels include precise, measurable performance targets.
    question: >-
      Do the services support a critical or important function? If so, are the targets precise enough to monitor and to
      act on?
    satisfied_when: >-
      Quantitative and qualitative targets are given, here or in a named schedule, so that performance can be monitored
      and corrected.
    violated_when: Targets are absent by design, or are only aims.
    fix: >-
      The Provider shall meet these targets: [availability, response and recovery times, quality]. If it misses one, it
      shall take corrective action without undue delay.
    references: [service-levels]

  - id: material-developments
    title: Reports of material developments
    category: Critical or important functions
    citation: Art. 30(3)(b)
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    subject: provider
    text: >-
      The provider must notify the financial entity of any development that might materially affect its ability to
      provide the services.
    question: >-
      Do the services support a critical or important function? If so, must the provider report what threatens its
      performance?
    satisfied_when: >-
      It must report such developments, promptly or within a stated period. A duty with no time for it is only partly
      enough.
    violated_when: Reporting is refused or optional.
    elements:
      - name: how soon the report is due
        terms: [within, hour, day, week, promptly, delay, immediately, at once, forthwith, as soon as, straight away,
                right away, timely, in advance, before, notice period]
    fix: >-
      The Provider shall report on the Services [every month], and shall notify the Financial Entity within [2] business
      days of any development that might materially affect its ability to meet the service levels.

  - id: contingency-plans
    title: Contingency plans
    category: Critical or important functions
    citation: Art. 30(3)(c)
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    subject: provider
    text: The provider must implement and test business contingency plans.
    question: >-
      Do the services support a critical or important function? If so, must the provider keep and test contingency
      plans?
    satisfied_when: It must both have and test them. Plans that need not be tested are only partly enough.
    violated_when: Plans or tests are refused or optional.
    elements:
      - name: testing of the plans
        terms: [test, exercise, rehearse, drill, simulate, simulation]
    fix: >-
      The Provider shall maintain business contingency plans for the Services, test them at least once a year and share
      the results.

  - id: security-measures
    title: ICT security measures
    category: Critical or important functions
    citation: Art. 30(3)(c)
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    subject: provider
    text: The provider must maintain ICT security measures, tools and policies that give an appropriate level of security.
    question: >-
      Do the services support a critical or important function? If so, is the provider bound to appropriate ICT
      security?
    satisfied_when: It must keep measures that suit the financial entity's regulatory framework, or a named standard.
    violated_when: Security is disclaimed or optional.
    fix: >-
      The Provider shall maintain ICT security measures, tools and policies that give the level of security which the
      Financial Entity's regulatory framework calls for.

  - id: penetration-testing
    title: Threat-led penetration testing
    category: Critical or important functions
    citation: Art. 30(3)(d), 26, 27
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    subject: provider
    text: The provider must participate and cooperate fully in the financial entity's threat-led penetration testing.
    question: >-
      Do the services support a critical or important function? If so, must the provider take part in the financial
      entity's threat-led penetration tests?
    satisfied_when: It must take part, directly or through pooled testing. Sharing reports of its own tests is not enough.
    violated_when: Participation is refused or needs the provider's consent.
    elements:
      - name: the financial entity's threat-led tests
        terms: [threat-led, TLPT, TIBER, red team, Article 26, Articles 26, Customer's penetration, your penetration]
    fix: >-
      The Provider shall take part and cooperate fully in the Financial Entity's threat-led penetration testing under
      Articles 26 and 27 of DORA.

  - id: monitoring
    title: Ongoing monitoring
    category: Critical or important functions
    citation: Art. 30(3)(e)
    severity: medium
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    text: The financial entity may monitor the provider's performance on an ongoing basis.
    question: >-
      Do the services support a critical or important function? If so, can the financial entity monitor performance
      throughout?
    satisfied_when: It has a right to monitor, or must be given regular reports or live data for that purpose.
    violated_when: Monitoring is refused.
    fix: >-
      The Financial Entity may monitor the Provider's performance at all times, and the Provider shall give it the data
      that it needs to do so.

  - id: audit-rights
    title: Access, inspection and audit
    category: Critical or important functions
    citation: Art. 30(3)(e)(i)
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    text: >-
      The financial entity, its auditors and its competent authority have unrestricted rights to access, inspect and
      audit the provider.
    question: >-
      Do the services support a critical or important function? If so, are the rights of access, inspection and audit
      unrestricted?
    satisfied_when: >-
      The financial entity, anyone whom it appoints and the competent authority have those rights, and may take copies.
      Reasonable notice is a fair condition. Confining them to reports or certificates, or capping how often or what
      may be audited, is only partly enough.
    violated_when: Audits are refused, or need the provider's consent.
    elements:
      - name: the same rights for the competent authority
        terms: [authority, authorities, regulator, supervisor, overseer]
      - name: the right to take copies
        terms: [copy, copies]
    fix: >-
      The Financial Entity, anyone whom it appoints and its competent authority have unrestricted rights to access,
      inspect and audit the Provider, and to take copies of relevant documents on site. No other term or policy limits
      these rights.

  - id: alternative-assurance
    title: Alternative assurance
    category: Critical or important functions
    citation: Art. 30(3)(e)(ii)
    severity: low
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    text: >-
      The parties may agree on alternative assurance levels if an audit would affect the rights of the provider's other
      clients.
    question: >-
      Do the services support a critical or important function? If so, can other assurance be agreed where an audit
      would affect other clients?
    satisfied_when: The contract provides for agreeing on other assurance in that case.
    violated_when: The provider alone decides what replaces an audit.
    fix: >-
      Where an audit would affect the rights of the Provider's other clients, the parties may agree on another way to
      give the same assurance.
    references: [audit-rights]

  - id: audit-cooperation
    title: Cooperation in inspections
    category: Critical or important functions
    citation: Art. 30(3)(e)(iii)
    severity: medium
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    subject: provider
    text: The provider must cooperate fully during on-site inspections and audits.
    question: >-
      Do the services support a critical or important function? If so, must the provider cooperate in inspections and
      audits?
    satisfied_when: >-
      It must cooperate fully with the authorities, the Lead Overseer, the financial entity and their appointees.
    violated_when: Cooperation is refused or optional.
    fix: >-
      The Provider shall cooperate fully in on-site inspections and audits by a competent authority, the Lead Overseer,
      the Financial Entity or anyone whom they appoint.
    references: [audit-rights]

  - id: audit-details
    title: Scope and frequency of audits
    category: Critical or important functions
    citation: Art. 30(3)(e)(iv)
    severity: low
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    text: The contract provides for details of the scope, procedures and frequency of audits to be given.
    question: >-
      Do the services support a critical or important function? If so, are the scope, procedures and frequency of audits
      to be set out?
    satisfied_when: They are set out, or a party must provide them before an audit.
    violated_when: Such details are refused.
    fix: >-
      Before an inspection or audit, the Financial Entity shall give details of its scope, the procedures to be followed
      and how often it will recur.
    references: [audit-rights]

  - id: transition
    title: A transition period on exit
    category: Critical or important functions
    citation: Art. 30(3)(f)(i)
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    subject: provider
    text: The provider must continue to provide the services during a transition period after termination.
    question: >-
      Do the services support a critical or important function? If so, must the services continue through an adequate
      transition period?
    satisfied_when: A transition period is mandatory for the provider, and the services continue during it.
    violated_when: The services stop on termination, or continue only if the provider agrees.
    fix: >-
      After termination for any reason, the Provider shall continue the Services on the same terms for a transition
      period of up to [12] months, as the Financial Entity requires.

  - id: migration
    title: Help to migrate
    category: Critical or important functions
    citation: Art. 30(3)(f)(ii)
    severity: high
    on_silence: ask
    applies_if: *critical
    applies_unless: *not_critical
    subject: provider
    text: The provider must help the financial entity to migrate to another provider or to an in-house solution.
    question: >-
      Do the services support a critical or important function? If so, does the exit plan let the financial entity move
      elsewhere?
    satisfied_when: The exit terms enable a move to another provider or in-house.
    violated_when: Help to move is refused or optional.
    fix: >-
      The Provider shall keep an exit plan, and shall help the Financial Entity to move the Services to another provider
      or in-house.
    references: [transition]
